"""Speed, as ratios to baselines that are measured in turn with it, so that they hold on any machine."""
