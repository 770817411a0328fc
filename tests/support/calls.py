"""Counts work in calls, which unlike time do not depend on what else the machine is doing."""

import cProfile


def calls_in(work):
    profile = cProfile.Profile()
    profile.runcall(work)
    return sum(function.callcount for function in profile.getstats())
