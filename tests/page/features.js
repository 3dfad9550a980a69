/** The features of the web that a script or a style sheet uses, by their paths in MDN's data. */

import { createRequire } from "node:module";
import * as css from "css-tree";
import ts from "typescript";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const PATTERNS = "javascript.regular_expressions";
const IN_A_PATTERN = [
  [/\(\?<[=!]/, `${PATTERNS}.lookbehind_assertion`],
  [/\(\?[ims-]+:/, `${PATTERNS}.modifier`],
  [/\/[a-z]*v[a-z]*$/, "javascript.builtins.RegExp.unicodeSets"],
];
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^[dsl]v/, "viewport_percentage_units_dynamic"],
];

const entry = (path) => path.split(".").reduce((found, name) => found?.[name], data);
const known = (...paths) => paths.filter((path) => entry(path)?.__compat);

/** A CSS function may be listed at any depth, as `color-mix` is under `color`. */
function pathsBelow(path) {
  const names = Object.keys(entry(path)).filter((name) => name !== "__compat");
  return names.flatMap((name) => [`${path}.${name}`, ...pathsBelow(`${path}.${name}`)]);
}
const CSS_TYPES = pathsBelow("css.types").sort((a, b) => a.length - b.length);

/** Whether a version of a browser has a feature, under this prefix if one is given. */
export function has(browser, version, path, prefix) {
  const order = (text) => {
    const [major, minor = 0] = String(text).replace("≤", "").split(".").map(Number);
    return major * 100 + minor;
  };
  return [entry(path).__compat.support[browser]]
    .flat()
    .filter((span) => span.prefix === prefix && !span.flags && !span.alternative_name)
    .some(
      (span) =>
        order(span.version_added) <= order(version) &&
        !(order(span.version_removed) <= order(version)),
    );
}

/** What each script uses. Anything beside a `?.` is taken to be optional, and left out. */
export function scriptFeatures(files, options) {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const builtIn = (node) =>
    checker
      .getSymbolAtLocation(node)
      ?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  const lineage = (type) => [
    ...(type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? [])).flatMap(lineage),
    type.symbol?.name.replace(/Constructor$|^Readonly/, ""),
  ];

  function member({ expression, name: { text } }) {
    const owners = lineage(checker.getApparentType(checker.getTypeAtLocation(expression)));
    return known(
      `api.${expression.text}.${text}_static`,
      ...[...owners, expression.text].flatMap((owner) => [
        `api.${owner}.${text}`,
        `javascript.builtins.${owner}.${text}`,
      ]),
    );
  }

  function usedAt(node) {
    if (node.questionDotToken || (node.parent.questionDotToken && node.parent.expression === node))
      return [];
    if (ts.isRegularExpressionLiteral(node))
      return IN_A_PATTERN.filter(([sign]) => sign.test(node.text)).map(([, path]) => path);
    if (ts.isClassStaticBlockDeclaration(node))
      return ["javascript.classes.static.initialization_blocks"];
    if (ts.isPropertyAccessExpression(node)) return builtIn(node.name) ? member(node) : [];
    if (!ts.isIdentifier(node) || node.parent.name === node) return [];
    const { text } = node;
    const paths = known(`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`);
    return paths.length && builtIn(node) ? paths : [];
  }

  return files.map((file) => {
    const found = [];
    const visit = (node) => {
      found.push(...usedAt(node).map((path) => ({ path })));
      node.forEachChild(visit);
    };
    program.getSourceFile(file).forEachChild(visit);
    return found;
  });
}

/** What a style sheet uses, outside `@supports`. `prefix` is one that it also writes. */
export function styleFeatures(text) {
  const found = [];
  css.walk(css.parse(text, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return css.walk.skip;
    const { name, unit } = node;
    const property = this.declaration?.property;
    const twin = `-webkit-${node.property ?? property}`;
    const prefix = this.block?.children.some((each) => each.property === twin) && "-webkit-";
    const paths = {
      Atrule: () => [`css.at-rules.${name}`],
      Feature: () => [`css.at-rules.${this.atrule.name}.${name}`],
      FeatureRange: () => [`css.at-rules.${this.atrule.name}.range_syntax`],
      Declaration: () => [`css.properties.${node.property}`],
      Identifier: () => (prefix ? [] : [`css.properties.${property}.${name}`]),
      Function: () => CSS_TYPES.filter((path) => path.endsWith(`.${name}`)).slice(0, 1),
      Dimension: () => [`css.types.length.${UNITS.find(([sign]) => sign.test(unit))?.[1] ?? unit}`],
      PseudoClassSelector: () => [`css.selectors.${name}`],
      PseudoElementSelector: () => [`css.selectors.${name}`],
      NestingSelector: () => ["css.selectors.nesting"],
    }[node.type]?.();
    found.push(...known(...(paths ?? [])).map((path) => ({ path, prefix })));
  });
  return found;
}
