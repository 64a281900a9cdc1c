"""Proofs and measurements of saving, and the maker of its fixture."""
