"""Plays a game against Hard in the demo, in headless Chromium at phone width.

Needs the `screenshot` extra and `chromium` on PATH. The pictures go to benchmarks/out.
"""

import asyncio
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright, expect

from benchmarks.common import OUT
from bot.cli.demo import staged
from bot.config import Config
from engine.ai import Computer
from tests.harness.routes import shortest

QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


class Phone:
    def __init__(self, env, page):
        self.env, self.page, self.shots = env, page, 0

    async def settled(self, action, pause=500):
        """Do something in the page, and wait for the bot's answer to be drawn."""
        answered = self.page.expect_response(lambda r: r.url.endswith("/action"), timeout=120_000)
        async with answered as response:
            await action
        await self.page.wait_for_timeout(pause)
        return await response.value

    async def command(self, name, level=None):
        await self.page.get_by_role("textbox").last.fill(f"/{name}")
        await self.page.get_by_role("option").filter(has_text=f"/{name}").first.click()
        for choice in ("level", level) if level else ():
            await self.page.get_by_role("option", name=choice).first.click()
        await self.settled(self.page.get_by_role("button", name="Send").click())

    async def press(self, label, pause=500):
        button = self.page.get_by_role("button", name=label, exact=True).last
        await expect(button).to_be_enabled(timeout=60_000)
        return await self.settled(button.click(), pause)

    async def shoot(self, name):
        self.shots += 1
        await self.page.mouse.move(0, 0)
        await self.page.evaluate("document.activeElement.blur()")
        message = self.page.get_by_role("article").last
        await message.screenshot(path=OUT / f"phone-{self.shots:02}-{name}.png")


async def play(phone, computer):
    await phone.command("play", "hard")
    while not (match := (await phone.env.bot.services.matches.get(1)).match).result:
        game = match.game
        goal = computer.choose(game.start, game.dice).result
        await phone.shoot(f"turn-{len(game.log)}")
        for label in (*shortest(game.start, game.left, goal), "Done"):
            await phone.press(label)
    await phone.shoot("end")
    for label in ("Review", "Moves", "Replay", "Moves", "Dice"):
        await phone.press(label)
        await phone.shoot(label.lower())
    for name in ("history", "stats", "settings", "rules"):
        await phone.command(name)
        await phone.shoot(name)


@asynccontextmanager
async def phone_in_demo():
    async with staged(Config(Path())) as (env, preview), async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=QUIET
        )
        page = await browser.new_page(
            viewport={"width": 390, "height": 1800}, device_scale_factor=2
        )
        await page.goto(preview.url)
        yield Phone(env, page)
        await browser.close()


async def main():
    async with phone_in_demo() as phone:
        with Computer("medium") as computer:
            await play(phone, computer)


if __name__ == "__main__":
    asyncio.run(main())
