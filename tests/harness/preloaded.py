"""What the fork server loads, once, so that no bot that is forked from it has to."""

import gc

import bot.cli.doctor
import bot.cli.run  # noqa: F401
import tests.harness.launch  # noqa: F401
from bot.render.scene import Look
from bot.render.surface import surface

surface(Look())
gc.freeze()
