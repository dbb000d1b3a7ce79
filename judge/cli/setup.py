"""judge schema and judge completion: what an editor or a shell needs from us."""

from pathlib import Path

import click

from judge import problems


@click.command()
def schema() -> None:
    """Print the JSON Schema of a problem file, for editors."""
    click.echo(Path(problems.__file__).with_name("schema.json").read_text("utf-8"), nl=False)


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print a shell's completion script.

    \b
    bash, zsh:  eval "$(judge completion bash)"
    fish:       judge completion fish | source
    """
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer, "Click has all three"
    click.echo(completer(context.find_root().command, {}, "judge", "_JUDGE_COMPLETE").source())
