"""A port of Throughline's eleven techniques, which a language model wrote from the guide alone.

It reads one JSON question a line, and writes one answer a line. To check it:

    throughline conform -- python3 examples/port.py
"""

from __future__ import annotations

import json
import math
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

Json = dict[str, Any]
Vec = tuple[float, ...]
Rect = tuple[float, float, float, float]  # left, bottom, right, top

TICK_RATE, LONGEST_FRAME, TICK_ROUNDING = 120, 0.25, 1e-6
LEAST_MIRRORED_DEPTH, SNAP_PASSES, LEAST_LEVERAGE = 0.1, 6, 0.02
SKIN, COPLANAR = 1 / 256, 0.001
LEVEL_NORMAL_Z, CROSSING_DEPTH = 0.9999, 0.0005
PICK_RANGE, MOST_CROSSINGS, CORNER_ROUNDING, HAIR = 16384, 8, 0.6, 0.0001
HALF_WIDTH, HALF_LENGTH = 0.9, 1.3
LANE_NORMAL_X, CLEARANCE, FORGIVEN_OVERLAP, LONGEST_DROP = 0.7, 0.1, 0.00075, 0.6
ZERO, X, Y, Z = (0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)
EVERYWHERE: Rect = (-math.inf, -math.inf, math.inf, math.inf)


def add(a: Vec, b: Vec, times: float = 1) -> Vec:
    return tuple(p + q * times for p, q in zip(a, b))


def sub(a: Vec, b: Vec) -> Vec:
    return add(a, b, -1)


def scale(a: Vec, times: float) -> Vec:
    return tuple(p * times for p in a)


def dot(a: Vec, b: Vec) -> float:
    return sum(p * q for p, q in zip(a, b))


def cross(a: Vec, b: Vec) -> Vec:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def unit(a: Vec) -> Vec:
    return scale(a, 1 / math.hypot(*a))


def reach(extent: Vec, normal: Vec) -> float:
    return sum(e * abs(n) for e, n in zip(extent, normal))


def clamp(value: float, limit: float) -> float:
    return max(-limit, min(value, limit))


@dataclass
class Frame:
    """A camera's axes are (right, up, forward), and a portal's are (normal, right, up)."""

    origin: Vec
    axes: tuple[Vec, Vec, Vec]
    half_width: float
    half_height: float

    def local_direction(self, direction: Vec) -> Vec:
        return tuple(dot(direction, axis) for axis in self.axes)

    def local(self, point: Vec) -> Vec:
        return self.local_direction(sub(point, self.origin))

    def world_direction(self, direction: Vec) -> Vec:
        return tuple(dot(direction, row) for row in zip(*self.axes))

    def world(self, point: Vec) -> Vec:
        return add(self.origin, self.world_direction(point))


def camera_frame(q: Json) -> Frame:
    pitch, yaw, roll = map(math.radians, q["camera"]["rotation"])
    forward = (math.cos(pitch) * math.cos(yaw), math.cos(pitch) * math.sin(yaw), math.sin(pitch))
    level_right = (-math.sin(yaw), math.cos(yaw), 0)
    right = add(scale(level_right, math.cos(roll)), cross(forward, level_right), -math.sin(roll))
    half_height = math.tan(math.radians(q["camera"]["fov"]) / 2)
    half_width = half_height * q["viewport"][0] / q["viewport"][1]
    return Frame(q["camera"]["position"], (right, cross(forward, right), forward), half_width, half_height)


def portal_frame(portal: Json) -> Frame:
    normal = unit(portal["normal"])
    right = unit(cross(portal.get("up", Y if abs(normal[2]) > LEVEL_NORMAL_Z else Z), normal))
    width, length = portal["size"]
    return Frame(portal["position"], (normal, right, cross(normal, right)), width / 2, length / 2)


def half_turn(local: Vec) -> Vec:
    return -local[0], -local[1], local[2]


def carry(entry: Frame, exit_: Frame, point: Vec, direction: Vec) -> tuple[Vec, Vec]:
    return (exit_.world(half_turn(entry.local(point))),
            exit_.world_direction(half_turn(entry.local_direction(direction))))


class Hit(NamedTuple):
    solid: int
    enter: float
    t: float
    position: Vec
    normal: Vec
    start_solid: bool


def planes(solid: Json) -> list[tuple[Vec, float]]:
    sides: list[tuple[Vec, float]] = []
    for axis, low, high in zip((X, Y, Z), solid["min"], solid["max"]):
        sides += [(axis, high), (scale(axis, -1), -low)]
    return sides + [(plane[:3], plane[3]) for plane in solid.get("planes", [])]


def sweep(index: int, solid: Json, start: Vec, move: Vec, extent: Vec) -> Hit | None:
    skin = SKIN if any(extent) else 0
    contact, slack = skin / 2, skin / 8
    enter, leave, stop, outside = -math.inf, math.inf, 0.0, False
    normal: Vec = ZERO
    for n, d in planes(solid):
        gap, closing = dot(n, start) - d - reach(extent, n), -dot(n, move)
        if gap > -slack or (gap == 0 and closing != 0):
            if closing <= 0 or gap - closing > contact:
                return None
            outside, stop = True, max(stop, (gap - skin) / closing)
            if (gap - contact) / closing > enter:
                enter, normal = (gap - contact) / closing, n
        elif closing < 0:
            leave = min(leave, (gap - contact) / closing)
    t = min(stop, 1)
    return None if enter > leave else Hit(index, enter, t, add(start, move, t), normal, not outside)


def first_hit(solids: Iterable[tuple[int, Json]], start: Vec, move: Vec, extent: Vec = ZERO) -> Hit | None:
    best = None
    for index, solid in solids:
        if hit := sweep(index, solid, start, move, extent):
            if best is None or hit.enter < best.enter or (
                    hit.normal == best.normal and (hit.enter - best.enter) * -dot(hit.normal, move) <= COPLANAR):
                best = hit
    return best


def describe(hit: Hit | None) -> Json:
    return {"hit": True, "solid": hit.solid, "position": hit.position, "normal": hit.normal} if hit else {"hit": False}


def op_project(q: Json) -> Json:
    camera, (width, height) = camera_frame(q), q["viewport"]
    x, y, z = camera.local(q["point"])
    pixel = (1 + x / (z * camera.half_width)) / 2 * width, (1 - y / (z * camera.half_height)) / 2 * height
    return {"in_view": (x, y, z), "pixel": pixel}


def op_loop(q: Json) -> Json:
    owed, ticks = 0.0, []
    for seconds in q["frames"]:
        owed += min(seconds, LONGEST_FRAME) * TICK_RATE
        ticks.append(math.floor(owed + TICK_ROUNDING))
        owed -= ticks[-1]
    return {"ticks": ticks, "alpha": max(0, min(owed, 1))}


def op_snap(q: Json) -> Json:
    camera = camera_frame(q)
    x, y, z = camera.local(q["point"])
    if behind := z <= 0:
        z = max(-z, LEAST_MIRRORED_DEPTH)
    edge_x, edge_y = z * camera.half_width, z * camera.half_height
    x, y = x / edge_x, y / edge_y
    most = max(abs(x), abs(y))
    if behind:
        x, y = (x / most, y / most) if most else (0, -1)
    point = camera.world((clamp(x, 1) * edge_x, clamp(y, 1) * edge_y, z))
    return {"on_screen": not behind and most <= 1, "point": point}


def op_snap_box(q: Json) -> Json:
    camera = camera_frame(q)
    w, h = camera.half_width, camera.half_height
    normals = [unit(camera.world_direction(n)) for n in ((1, 0, w), (-1, 0, w), (0, 1, h), (0, -1, h))]
    move = [0.0, 0.0, 0.0]
    for n in normals * SNAP_PASSES:
        outside = reach(q["extent"], n) - dot(n, add(sub(q["centre"], camera.origin), tuple(move)))
        axis, lowest = 1 if abs(n[1]) >= abs(n[2]) else 2, n[2] > abs(n[1])
        if outside > 0 and abs(n[axis]) > LEAST_LEVERAGE and (q["hold"] or not lowest):
            move[axis] += outside / n[axis]
    return {"move": move}


def op_pick_ray(q: Json) -> Json:
    camera, (width, height), (x, y) = camera_frame(q), q["viewport"], q["pixel"]
    step = camera.half_height / (height / 2)
    return {"direction": camera.world_direction(((x - width / 2) * step, (height / 2 - y) * step, 1))}


def op_trace(q: Json) -> Json:
    hit = first_hit(enumerate(q["solids"]), q["from"], sub(q["to"], q["from"]), q["extent"])
    return {**describe(hit), "start_solid": hit.start_solid if hit else False, "t": hit.t if hit else 1}


def enters_outline(portal: Frame, start: Vec, move: Vec) -> float | None:
    a, step = portal.local(start), portal.local_direction(move)
    if a[0] < 0 or step[0] >= 0:
        return None
    t = -a[0] / step[0]
    _, right, up = add(a, step, t)
    radius = CORNER_ROUNDING * min(portal.half_width, portal.half_height)
    beyond = max(abs(right) - portal.half_width + radius, 0), max(abs(up) - portal.half_height + radius, 0)
    return t if math.hypot(*beyond) <= radius else None


def op_pick(q: Json) -> Json:
    start, move = q["camera"]["position"], scale(op_pick_ray(q)["direction"], PICK_RANGE)
    frames = [portal_frame(portal) for portal in q["portals"]]
    solids = [(i, solid) for i, solid in enumerate(q["solids"])
              if not solid.get("cutaway") and not sweep(i, solid, start, ZERO, ZERO)]
    for crossed in range(MOST_CROSSINGS + 1):
        hit = first_hit(solids, start, move)
        latest = (hit.t if hit else 1) + COPLANAR / math.hypot(*move)
        entered = [(t, i) for i, portal in enumerate(q["portals"])
                   if "link" in portal and (t := enters_outline(frames[i], start, move)) is not None and t <= latest]
        if not entered or crossed == MOST_CROSSINGS:
            break
        t, i = min(entered)
        exit_ = frames[q["portals"][i]["link"]]
        start, move = carry(frames[i], exit_, add(start, move, t), scale(move, 1 - t))
        start = add(start, exit_.axes[0], HAIR)  # Or rounding may start the leg inside the exit's wall.
        solids = list(enumerate(q["solids"]))
    return {**describe(hit), "portals": crossed}


def without(rects: list[Rect], hole: Rect) -> list[Rect]:
    pieces: list[Rect] = []
    for left, bottom, right, top in rects:
        x0, y0, x1, y1 = max(left, hole[0]), max(bottom, hole[1]), min(right, hole[2]), min(top, hole[3])
        if x0 < x1 and y0 < y1:
            pieces += [(left, bottom, x0, top), (x1, bottom, right, top), (x0, bottom, x1, y0), (x0, y1, x1, top)]
        else:
            pieces.append((left, bottom, right, top))
    return [r for r in pieces if r[0] < r[2] and r[1] < r[3]]


def footprint(frame: Frame, points: Iterable[Vec]) -> tuple[float, float, Rect]:
    """The least and greatest height of the points over the frame's plane, and the rectangle that they cover."""
    heights, rights, ups = zip(*map(frame.local, points))
    return min(heights), max(heights), (min(rights), min(ups), max(rights), max(ups))


def map_blocked(frame: Frame, q: Json) -> list[Rect]:
    blocked, obstacles = [EVERYWHERE], []
    for solid in q["solids"]:
        low, high, rect = footprint(frame, product(*zip(solid["min"], solid["max"])))
        if abs(high) <= COPLANAR:
            blocked = without(blocked, rect) if solid.get("portalable") else blocked + [rect]
        elif high > 0 and low < CLEARANCE:
            obstacles.append(rect)
    for other in map(portal_frame, q["portals"]):
        corners = product([0], (-other.half_width, other.half_width), (-other.half_height, other.half_height))
        low, high, rect = footprint(frame, map(other.world, corners))
        if max(-low, high) <= COPLANAR:
            obstacles.append(rect)
    return blocked + obstacles


def is_clear(blocked: list[Rect], at: Vec, half_width: float = HALF_WIDTH, half_length: float = HALF_LENGTH) -> bool:
    _, x, y = at
    w, h = half_width - FORGIVEN_OVERLAP, half_length - FORGIVEN_OVERLAP
    return not any(left < x + w and x - w < right and bottom < y + h and y - h < top
                   for left, bottom, right, top in blocked)


def flush_shifts(edges: list[float], half_size: float) -> list[float]:
    shifts = {edge + side for edge in edges for side in (-half_size, half_size)}
    return sorted(shift for shift in shifts | {0} if abs(shift) <= half_size + FORGIVEN_OVERLAP)


def op_place(q: Json) -> Json:
    shot = sub(q["to"], q["from"])
    hit = first_hit(enumerate(q["solids"]), q["from"], add(shot, unit(shot), SKIN))
    if not hit or hit.start_solid or not q["solids"][hit.solid].get("portalable"):
        return {"placed": False}
    frame = portal_frame({"position": hit.position, "normal": hit.normal, "size": (2 * HALF_WIDTH, 2 * HALF_LENGTH)})
    normal, right, up = frame.axes

    # Every solid is a box, so a surface that a lane crosses lies along X.
    blocked = map_blocked(frame, q)
    centres = [(x, *hit.position[1:]) for x in q["lanes"] if abs(normal[0]) <= LANE_NORMAL_X]
    centres = [centre for centre in centres if is_clear(blocked, frame.local(centre), 0, 0)]
    shot = hit.position
    frame.origin = min(centres, key=lambda centre: math.dist(centre, shot), default=shot)

    blocked = map_blocked(frame, q)
    shifts = product([0], flush_shifts([x for r in blocked for x in r[0::2]], HALF_WIDTH),
                     flush_shifts([y for r in blocked for y in r[1::2]], HALF_LENGTH))
    fitting = [shift for shift in shifts if is_clear(blocked, shift)]
    if not fitting:
        return {"placed": False}
    in_lane = [shift for shift in fitting if centres and frame.world_direction(shift)[0] == 0]
    position = frame.world(min(in_lane or fitting, key=lambda shift: math.hypot(*shift)))

    if normal[2] == 0:
        foot = add(add(position, up, -HALF_LENGTH), normal, 2 * SKIN)
        line = tuple(abs(part) * (HALF_WIDTH - SKIN) for part in right)
        if floor := first_hit(enumerate(q["solids"]), foot, scale(up, -LONGEST_DROP), line):
            dropped = (*position[:2], q["solids"][floor.solid]["max"][2] + HALF_LENGTH)
            if not floor.start_solid and is_clear(blocked, frame.local(dropped)):
                position = dropped
    return {"placed": True, "position": position, "normal": normal, "up": up}


def op_transform(q: Json) -> Json:
    exit_ = portal_frame(q["exit"])
    point, direction = carry(portal_frame(q["entry"]), exit_, q["point"], q["direction"])
    (x, y, z), (_, right, up) = exit_.local(point), exit_.axes
    y = clamp(y, max(exit_.half_width - reach(q["extent"], right) - SKIN, 0))
    z = clamp(z, max(exit_.half_height - reach(q["extent"], up) - SKIN, 0))
    return {"point": point, "direction": direction, "box": exit_.world((x, y, z))}


def op_cross(q: Json) -> Json:
    portal = portal_frame(q["portal"])
    a, b = portal.local(q["from"]), portal.local(q["to"])
    if a[0] < -SKIN or b[0] >= -CROSSING_DEPTH or b[0] >= a[0]:
        return {"crossed": False}
    t = max(a[0] / (a[0] - b[0]), 0)
    _, y, z = add(a, sub(b, a), t)
    return {"crossed": abs(y) <= portal.half_width and abs(z) <= portal.half_height, "t": t}


def op_oblique(q: Json) -> Json:
    camera, normal = camera_frame(q), unit(q["normal"])
    n, d = camera.local_direction(normal), dot(normal, sub(camera.origin, q["point"]))
    x, y = (q["max" if n[i] > 0 else "min"][i] for i in range(2))
    k = 1 / dot(n, (x * camera.half_width, y * camera.half_height, 1))
    return {"rows": [(1 / camera.half_width, 0, 0, 0), (0, 1 / camera.half_height, 0, 0),
                     scale((*n, d), k), (0, 0, 1, 0)]}


OPS: dict[str, Callable[[Json], Json]] = {
    "project": op_project, "loop": op_loop, "snap": op_snap, "snap_box": op_snap_box, "pick_ray": op_pick_ray,
    "trace": op_trace, "pick": op_pick, "place": op_place, "transform": op_transform, "cross": op_cross,
    "oblique": op_oblique,
}

if __name__ == "__main__":
    for question in map(json.loads, sys.stdin):
        op = OPS.get(question["op"])
        print(json.dumps(op(question) if op else {"implemented": False}), flush=True)
