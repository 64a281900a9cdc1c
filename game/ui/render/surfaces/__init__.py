"""Pictures of surfaces, made from their rows: pools, flames and clouds."""
