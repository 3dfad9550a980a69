/** An iPhone or iPad. An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isAppleTouch = () => "standalone" in navigator && navigator.maxTouchPoints > 0;
