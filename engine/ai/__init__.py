"""Evaluators, levels and analysis: the only part that starts a native engine."""

from engine.ai.computer import Computer
from engine.ai.evaluator import EngineUnavailable

__all__ = ["Computer", "EngineUnavailable"]
