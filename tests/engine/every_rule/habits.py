"""Habits that hold nothing back, so that every card that the rules allow gets played."""

from durak_engine.bots.habits import GRADES, TUNED, Thresholds

EAGER = (Thresholds(*[GRADES] * 5, few=0, reach=8),) * len(TUNED)
