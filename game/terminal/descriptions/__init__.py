"""Events and views, put into words."""
