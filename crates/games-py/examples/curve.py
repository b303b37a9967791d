"""A learning curve as an SVG picture, for the examples beside this file."""


def plot(curve: list[tuple[float, float]], title: str) -> str:
    """`curve` has pairs of seconds and a share of games won."""
    end = max(curve[-1][0], 1)
    points = " ".join(f"{50 + 560 * at / end:.1f},{330 - 300 * share:.1f}" for at, share in curve)
    grid = "".join(
        f'<path d="M50 {330 - 3 * percent}h560" stroke="#ccc"/>'
        f'<text x="44" y="{334 - 3 * percent}" text-anchor="end">{percent}%</text>'
        for percent in range(0, 101, 25)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" '
        f'font-size="12"><rect width="640" height="360" fill="white"/>{grid}'
        f'<text x="50" y="18">{title}</text>'
        f'<text x="50" y="348">0 s</text><text x="610" y="348" text-anchor="end">{end:.0f} s</text>'
        f'<polyline points="{points}" fill="none" stroke="#c33" stroke-width="2"/></svg>\n'
    )
