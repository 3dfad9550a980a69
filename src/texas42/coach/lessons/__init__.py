"""Lessons and drills: questions set on real hands, whose answers come from the rules."""

from texas42.coach.lessons.courses import Course, Lesson, courses, lesson_on, lessons
from texas42.coach.lessons.drills import IDEAS, drill
from texas42.coach.lessons.marking import Verdict, mark
from texas42.coach.lessons.steps import LEARNER, Kind, Step

__all__ = [
    "IDEAS",
    "LEARNER",
    "Course",
    "Kind",
    "Lesson",
    "Step",
    "Verdict",
    "courses",
    "drill",
    "lesson_on",
    "lessons",
    "mark",
]
