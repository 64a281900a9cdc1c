"""The steps that can be on the agenda. Each kind belongs to one processor.

A step rolls all its dice before it changes anything, so that it can be run again if they must be typed.
"""
