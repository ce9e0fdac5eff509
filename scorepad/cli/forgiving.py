"""Commands that get a second try, with their arguments sorted, where the first cannot read them."""

from typing import Any

import click

from scorepad.cli.command import Command, as_a_refusal
from scorepad.conversation.sitting import SecondTry
from scorepad.errors import NotAsTyped, ScorepadError


class Forgiving(Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["arguments"] = list(args)
        ctx.meta["fault"] = None
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as fault:
            fault.ctx = ctx
            ctx.meta["fault"] = fault
            return []

    def invoke(self, ctx: click.Context) -> Any:
        if fault := ctx.meta["fault"]:
            return self._try_again(ctx, as_a_refusal(fault, ctx.obj))
        try:
            return super().invoke(ctx)
        except NotAsTyped as first_try:
            return self._try_again(ctx, first_try.refusal)

    def _try_again(self, ctx: click.Context, refusal: ScorepadError) -> Any:
        from scorepad.cli.sorting import sort_arguments  # a line that notation reads has no use for it

        in_order = sort_arguments(ctx.meta["arguments"], self)
        if in_order is None:
            raise refusal
        sitting = ctx.obj
        sitting.second_try = SecondTry(refusal, in_order.has_unknown_option)
        again = click.Context(self, ctx.parent, ctx.info_name, sitting)
        try:
            with again:
                super().parse_args(again, in_order.arguments)
                return super().invoke(again)
        except click.UsageError:
            raise refusal from None
        finally:
            sitting.second_try = None
