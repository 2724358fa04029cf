"""Frames as one looping SVG. It moves by CSS alone, which is what plays inside an <img>.

An element is written once, with the frames that it is seen in, so what stands still costs nothing.
"""

from collections import defaultdict
from collections.abc import Sequence

from scripts.pictures.svg import Element, document


def _keyframes(seen: Sequence[int], total: int) -> str:
    appears = [n for n in seen if n - 1 not in seen]
    goes = [n + 1 for n in seen if n + 1 not in seen]
    return "".join(
        f"{','.join(f'{100 * n / total:.2f}%' for n in frames)}{{visibility:{state}}}"
        for frames, state in ((appears, "visible"), (goes, "hidden"))
    )


def animation(frames: Sequence[Sequence[Element]], rate: int, size: tuple[int, int]) -> str:
    """Where motion is unwanted or unsupported, it stands on its first frame."""
    seen_in: dict[Element, list[int]] = defaultdict(list)
    for number, frame in enumerate(frames):
        for element in frame:
            seen_in[element].append(number)
    groups: dict[tuple[int, tuple[int, ...]], str] = defaultdict(str)
    for element, numbers in seen_in.items():
        groups[element.layer, tuple(numbers)] += element.markup

    names = {seen: f"k{n}" for n, seen in enumerate(dict.fromkeys(seen for _, seen in groups))}
    style = [
        f"g{{animation:{len(frames) / rate}s step-end infinite}}",
        "@media(prefers-reduced-motion){g{animation:none!important}}",
        *(f"@keyframes {name}{{{_keyframes(seen, len(frames))}}}" for seen, name in names.items()),
    ]
    body = [
        f'<g style="animation-name:{names[seen]}{";visibility:hidden" * (0 not in seen)}">'
        f"{markup}</g>"
        for (_, seen), markup in sorted(groups.items())
    ]
    return document(size, ["<style>", *style, "</style>", *body])
