"""Boards of polygons, and numbers in black on white, as a player meets them."""

from playwright.sync_api import expect

from flowlink import Board, generate, solve
from tests.browser.helpers import expect_verdict, link
from tests.browser.player import Player
