"""Whether an adventure is fair: who wins it, and where and to what heroes lose their STAMINA and lives."""
