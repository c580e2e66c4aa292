"""The five pieces. notation.py says how to read them.

Each opens with the same motif, D A G F G, and is in D minor or F major, as the game's sound effects are. The first
layer has the melody and its harmony, the second adds bass and rhythm, and the third adds answering lines.
"""

import instruments as play
from instruments import Instrument
from notation import Chart, Part, Piece


def sting(lead: Instrument, chord: Instrument, octaves: int) -> list[Part]:
    """The motif, quickly, and at last in the major."""
    chart = Chart(8, "D")
    return [
        Part(lead, chart.tune("D4:.5 A4:.5 G4:.25 F#4:.25 G4:.25 A4:.25 D5:2.5 r:3.5", octaves=octaves), 0),
        Part(chord, chart.figure("A3", "r:2 *:2.5 r:3.5"), -3, -0.3),
        Part(play.strings, chart.figure("F#4", "r:1 *:3 r:4"), -9, 0.3),
        Part(play.timpani, chart.tune("A2:2 D2:2 r:4"), -9),
        Part(play.bell, chart.tune("r:2.5 F#5:.25 A5:.25 D6 r:4"), -9, 0.5),
    ]


def laboratory() -> Piece:
    """Clean and curious: bells over an electric piano. The form is A A' B A''."""
    chart = Chart(
        4,
        """Dm7 G6 Dm7 G6 Bbmaj7 Fmaj7 Gm7 A7sus   Dm7 G6 Fmaj7 C6 Bbmaj7 Am7 Gm7 C7sus
           Fmaj7 Am7 Bbmaj7 C6 Dm7 Am7 Bbmaj7 A7sus   Dm7 G6 Bbmaj7 Fmaj7 Gm7 Am7 Bbmaj7 A7sus""",
    )
    melody = chart.tune(
        """D5 A5:1.5 G5:.5 F5 | G5:3 r | D5 A5:1.5 G5:.5 F5 | E5:1.5 D5:.5 B4:2 |
           r D5:.5 F5:.5 A5:2 | G5:.5 F5:.5 E5 C5:2 | D5:1.5 F5:.5 G5 F5 | E5:2 r:2 |
           D5 A5:1.5 G5:.5 F5 | G5:1.5 A5:.5 B5:2 | C6 A5:1.5 G5:.5 F5 | G5:2 E5 r |
           F5:.5 G5:.5 A5 D5:2 | E5:.5 F5:.5 G5 C5:2 | D5 F5 Bb5 A5 | G5:3 r |
           A5:2 C6:1.5 A5:.5 | G5 E5:3 | F5:2 A5:1.5 F5:.5 | E5 C5:2 r |
           F5 C6:1.5 A5:.5 G5 | A5:2 E5 G5 | D6:2 C6 A5 | G5:2 E5 r |
           D5:2 A5:2 | G5:1.5 F5:.5 G5:2 | r D5:.5 F5:.5 A5 C6 | A5:3 r |
           Bb5 A5:.5 G5:.5 F5 D5 | E5:1.5 G5:.5 C5:2 | D5:4 | r:4"""
    )
    keys = chart.figure("A3", "*:2.5 *:1.5 | *:4", "*:1.5 *:2.5", "0:.5 1:.5 2:.5 3:1.5 2", "*:4", ring=1.5)
    line = chart.figure("C2", "R:1.5 R:.5 r F", "R:1.5 F:.5 O F | R:1.5 R:.5 F L", "R:3 F", "R:1.5 R:.5 r F")
    mallets = chart.figure(
        "D4", "0:.5 2:.5 1:.5 3:.5 r:.5 2:.5 4:.5 2:.5", "0:.75 2:.75 4:.5 1:.75 3:.75 5:.5", "r:2 5:.5 4:.5 3:.5 2:.5"
    )
    return Piece(
        tempo=80,
        beats=chart.beats(),
        reverb_seconds=2.2,
        layers=[
            [Part(play.bell, melody, 0, 0.15), Part(play.electric_piano, keys, -1, -0.2)],
            [
                Part(play.bass, line, -1, reverb=0.05),
                Part(play.drum, chart.figure("C2", "A1:1.5 A1:2.5", "A1:1.5 A1 A1:1.5", "A1:4"), -7, reverb=0.05),
                Part(play.wood_block, chart.figure("C2", "r D6:2 D6 | r D6:1.75 A5:.75 D6:.5"), -14, reverb=0.15),
                Part(play.shaker, chart.figure("C2", "r:.5 R R R R:.5"), -20, reverb=0.1),
            ],
            [
                Part(play.marimba, mallets, -4, 0.4),
                Part(play.strings, chart.figure("E4", "0:4", "1:4", "*:4"), -7, -0.4),
            ],
        ],
        sting=sting(play.bell, play.electric_piano, 1),
    )


def steelworks() -> Piece:
    """Heavy, in five: a cello over low strings, with anvils. The flat second, E flat, is the furnace."""
    chart = Chart(
        5,
        """Dm Dm Eb Dm Gm Bb Asus A   Dm F Eb Cm Gm Eb Asus A
           Bb F Gm Dm Eb Bb Gm A   Dm Bb Gm Dm Eb Cm Asus Asus""",
    )
    melody = chart.tune(
        """D3:1.5 A3:1.5 G3 F3 | G3:1.5 A3:2.5 r | Bb3:1.5 G3:1.5 F3 Eb3 | D3:3 r:2 |
           G3:1.5 D4:1.5 C4 Bb3 | C4:1.5 D4:2.5 F4 | E4:3 D4:2 | C#4:3 r:2 |
           D4:1.5 A4:1.5 G4 F4 | G4:1.5 A4:2.5 r | Bb4:1.5 G4:1.5 F4 Eb4 | G4:3 Eb4 C4 |
           D4:1.5 G4:1.5 F4 D4 | Eb4:3 Bb3:2 | D4:3 E4:2 | A3:3 r:2 |
           F4:3 D4 F4 | A4:3 G4 F4 | G4:3 Bb3 D4 | F4:4 r |
           G4:3 Eb4 G4 | Bb4:3 A4 F4 | G4:1.5 F4:1.5 E4 D4 | E4:4 r |
           D3:3 A3:2 | G3:1.5 F3:2.5 r | G3:1.5 Bb3:1.5 A3 G3 | A3:4 r |
           G3:1.5 Bb3:1.5 G3 F3 | Eb3:3 G3:2 | E3:4 r | r:5"""
    )
    hammers = chart.figure("D4", "0:1.5 2:1.5 1 2", "0:.5 1:.5 2:.5 3:1.5 2 1", "3:3 2 1", "0:1.5 2:1.5 1 2")
    ostinato = chart.figure("C2", "R R:.5 R r:.5 F O", "R:.5 R:.5 O:.5 R R:.5 F R", "R:3 F R")
    return Piece(
        tempo=100,
        beats=chart.beats(),
        reverb_seconds=3,
        layers=[
            [
                Part(play.cello, melody, 0, 0.1),
                Part(play.harp, chart.figure("G2", "0:1.5 1:1.5 2:2", "0:1.5 2:1.5 3 2"), -4, -0.3),
            ],
            [
                Part(play.bass, ostinato, -1, reverb=0.05),
                Part(
                    play.drum, chart.figure("C2", "A1:1.5 A1:1.5 D2:2 | A1:1.5 A1:1.5 F2 D2:.5 D2:.5"), -5, reverb=0.15
                ),
                Part(
                    play.anvil, chart.figure("C2", "r:3 D6:2 | r:3 D6 A5", "r:1.5 A5:1.5 D6:2", "r:5 | r:3 D6:2"), -12
                ),
                Part(play.brush, chart.figure("C2", "r:5 | r:5 | r:5 | r:3.5 R:1.5"), -16),
            ],
            [Part(play.pipe, hammers, -5, 0.4), Part(play.strings, chart.figure("F3", "*:5"), -5, -0.4)],
        ],
        sting=sting(play.cello, play.pipe, 0),
    )


def street() -> Piece:
    """A slow swing: a muted trumpet, a walking bass and brushes. The form is A A' B A''."""
    chart = Chart(
        4,
        """Dm7 Gm7 Dm7 D7 Gm7 C7 Fmaj7 A7   Dm7 Gm7 Bbmaj7 Am7 Em7b5 A7 Dm7 D7
           Gm7 C7 Fmaj7 Bbmaj7 Em7b5 A7 Bb7 A7   Dm7 Gm7 Dm7 Bb7 Em7b5 A7 Dm7 A7""",
    )
    melody = chart.tune(
        """r:.5 D4:.5 A4:1.5 G4:.5 F4 | G4:2.5 r:1.5 | r:.5 D4:.5 A4:1.5 G4:.5 Ab4:.5 A4:.5 | C5:1.5 A4:1.5 r |
           Bb4:1.5 A4:.5 G4:.5 F4:.5 D4 | E4:.5 G4:2 r:1.5 | r A4:.5 G4:.5 F4:.5 E4:.5 C4 | C#4:2 r:2 |
           r:.5 D4:.5 A4:1.5 G4:.5 F4 | G4:.5 Bb4:.5 D5:2 r | r:.5 F5 D5:.5 C5:.5 Bb4:.5 A4 | C5:2.5 r:1.5 |
           Bb4:1.5 G4:.5 E4 D4 | C#4:.5 E4:.5 G4 F4:.5 E4:1.5 | D4:3 r | r:2.5 F#4:.5 A4:.5 C5:.5 |
           D5:3 Bb4:.5 D5:.5 | E5:1.5 D5:.5 C5 r | C5:3 A4:.5 C5:.5 | D5:1.5 C5:.5 A4 r |
           Bb4:2 G4:.5 Bb4:.5 D5 | C#5:1.5 Bb4:.5 A4 G4 | Ab4:1.5 F4:.5 D4 F4 | E4:2 r:2 |
           D4 A4:3 | G4:.5 F4:.5 G4:2 r | r:.5 D5:.5 C5:.5 A4:.5 Ab4:.5 G4:.5 F4 | Ab4:2.5 r:1.5 |
           G4:1.5 Bb4:.5 G4 E4 | F4:.5 E4:1.5 C#4 E4 | D4:3 r | r:4"""
    )
    keys = chart.figure("F3", "*:1.5 *:2.5 | *:4", "*:2.5 *:1.5 | r:.5 *:3.5", "*:4", "*:1.5 *:2.5 | *:4")
    answers = chart.figure(
        "C5", "r:4 | r:2 3:.5 2:.5 1:.5 0:.5", "r:4 | r:2 0:.5 1:.5 3", "2:2 1:2 | r:2.5 1:.5 2:.5 3:.5"
    )
    return Piece(
        tempo=75,
        beats=chart.beats(),
        swing=0.15,
        reverb_seconds=1.9,
        layers=[
            [Part(play.trumpet, melody, -1, 0.15, 0.4), Part(play.electric_piano, keys, -1, -0.2)],
            [
                Part(
                    play.bass,
                    chart.figure("A1", "R:2 F L", "R T F L | R F O L", "R T F L", "R:1.5 R:.5 F L"),
                    0,
                    reverb=0.05,
                ),
                Part(play.brush, chart.figure("C2", "r R:.5 r:1.5 R:.5 r:.5"), -16, reverb=0.1),
                Part(play.shaker, chart.figure("C2", "R R:.5 R:.5 R R:.5 R:.5"), -19, reverb=0.1),
            ],
            [
                Part(play.vibraphone, answers, -3, 0.45),
                Part(play.strings, chart.figure("A3", "1:4", "2:4", "*:4"), -7, -0.4),
            ],
        ],
        sting=sting(play.trumpet, play.vibraphone, 0),
    )


def desert() -> Piece:
    """A western: a whistler and a guitar, and then hooves. In the fourth section the guitar takes the tune."""
    chart = Chart(
        4,
        """Dm G Dm Dm F C Dm Dm   Dm G Bb F Gm Dm A A   F C Bb F Gm Dm C A
           Dm G Dm Dm F C Bb A   Dm C Bb F Gm A Dm Dm""",
    )
    opening = "D5 A5:2 G5:.5 F5:.5 | G5:3 r | D5 A5:2 G5:.5 F5:.5 | D5:3 r | F5 C6:2 A5:.5 F5:.5 | G5:3 E5"
    melody = chart.tune(
        opening
        + """| D5:3 r | r:4 |
           D5 A5:2 G5:.5 F5:.5 | G5:1.5 A5:.5 B5:2 | D6:3 C6:.5 Bb5:.5 | A5:3 r |
           Bb5:1.5 A5:.5 G5 D5 | F5:1.5 G5:.5 A5 F5 | E5:4 | r:2 A5 Bb5 |
           C6:3 A5 | G5:1.5 A5:.5 G5 E5 | F5:2 Bb5 D6 | C6:3 r |
           D6:2 Bb5 G5 | A5:2 F5 D5 | E5:1.5 F5:.5 G5 E5 | A5:3 r"""
    ) + chart.tune(
        "D5:2 A5:2 | G5:1.5 E5:.5 G5:2 | F5:2 D6:2 | C6:1.5 A5:.5 F5 r | G5:1.5 Bb5:.5 A5 G5 | E5:2 C#5 E5 | D5:4", 32
    )
    solo = chart.tune(opening + "| F5:1.5 D5:.5 Bb4 D5 | C#5:2 A4:2", 24, -2)
    picking = chart.figure("A2", "0:.5 2:.5 3:.5 4:.5 1:.5 2:.5 4:.5 3:.5", "0 3:.5 4:.5 1 4:.5 3:.5", ring=1.5)
    hooves = "A5:.5 D5:.25 F5:.25 A5:.5 D5:.5 A5:.5 D5:.25 F5:.25 A5:.5 D5:.5"
    return Piece(
        tempo=96,
        beats=chart.beats(),
        reverb_seconds=2.4,
        layers=[
            [
                Part(play.whistle, melody, -2, 0.15, 0.55),
                Part(play.twang, solo, 0, 0.15, 0.4),
                Part(play.guitar, picking, -2, -0.2, 0.15),
            ],
            [
                Part(play.bass, chart.figure("A1", "R:1.5 r:.5 F:1.5 r:.5", "R:1.5 R:.5 F T"), -1, reverb=0.05),
                Part(play.wood_block, chart.figure("C2", "A5 D5 A5 D5", hooves, hooves), -12, reverb=0.12),
                Part(play.drum, chart.figure("C2", "D2:3.5 D2:.5 | D2:4"), -8, reverb=0.2),
            ],
            [
                Part(play.harmonica, chart.figure("D4", "1:4", "2:2 1:2 | 0:4", "1:4", "3:4 | 2:4"), -6, -0.4),
                Part(play.twang, chart.figure("D3", "r:4 | r:2 2:.5 1:.5 0", "r:4 | r 0 1 2", "*:4", ""), -5, 0.45),
            ],
        ],
        sting=sting(play.whistle, play.twang, 1),
    )


def stage() -> Piece:
    """A waltz on a rehearsal piano, which finds its way to F major. The other sets' soloists come back to answer it."""
    chart = Chart(
        3,
        """Dm Gm Dm Bb Gm Dm Em7b5 A   Dm Gm C F Bb Gm Asus A   Bb C Am Dm Gm C F A7
           F Bb F C Dm Bb Csus C   F Am Bb F Gm C F F   Dm Gm Dm Bb Gm Dm Asus A""",
    )
    melody = chart.tune(
        """D5 A5:2 | G5:1.5 F5:.5 G5 | A5:3 | r D5 F5 | G5:2 Bb5 | A5:1.5 G5:.5 F5 | E5:3 | r:3 |
           D5 A5:2 | G5:1.5 F5:.5 G5 | C6:2 Bb5 | A5:3 | F5 D6 C6 | Bb5:1.5 A5:.5 G5 | E5:3 | r A4 C#5 |
           D5:2 F5 | E5:2 G5 | C6:1.5 B5:.5 A5 | F5:3 | Bb5:1.5 A5:.5 G5 | E5 G5 C6 | A5:3 | G5 E5 C#5 |
           F5 C6:2 | Bb5:1.5 A5:.5 Bb5 | C6:3 | r E5 G5 | A5 D6:2 | D6:1.5 C6:.5 Bb5 | G5:3 | r C5 E5 |
           F5 C6:2 | E6:1.5 D6:.5 C6 | D6:2 F6 | C6:2 A5 | Bb5:1.5 A5:.5 G5 | G5:2 E5 | F5:3 | r:3 |
           D4 A4:2 | G4:1.5 F4:.5 G4 | A4:3 | r:3 | Bb4:2 G4 | F4:2 D4 | E4:3 | r:3"""
    )
    flowing = "0:.5 2:.5 3:.5 4:.5 3:.5 2:.5"
    left_hand = chart.figure("D3", "0 2 3", "R *:2", flowing, flowing, "R * *", "*:3", ring=2)
    return Piece(
        tempo=90,
        beats=chart.beats(),
        reverb_seconds=2.8,
        layers=[
            [Part(play.piano, melody, 0, 0.2, 0.4), Part(play.piano, left_hand, -2, -0.2, 0.4)],
            [
                Part(play.bass, chart.figure("A1", "R:3", "R:2 F", "R:2 F", "R F O", "R:2 F", "R:3"), -1, reverb=0.1),
                Part(play.timpani, chart.figure("D2", "R:3 | r:3 | r:3 | r:3", "R:3 | r:3"), -7, reverb=0.2),
                Part(play.brush, chart.figure("C2", "r R:.5 r:.5 R:.5 r:.5"), -18, reverb=0.1),
            ],
            [
                Part(play.strings, chart.figure("A3", "1:3", "*:3", "*:3", "*:3", "*:3", "0:3"), -4, -0.35),
                Part(play.bell, chart.tune("r D5 A5 | G5 F5:2 | r:3 | r:3 | r G5 Bb5 | A5 G5 E5", 2), -6, 0.45),
                Part(
                    play.cello,
                    chart.tune("F3:3 | Bb3:3 | G3 C4 E4 | F4:1.5 E4:.5 C4 | D4:3 | Bb3 D4:2 | D4:3 | C#4:3", 8),
                    -4,
                    0.4,
                ),
                Part(
                    play.trumpet,
                    chart.tune("F4:3 | G4:3 | E4 A4 G4 | A4:1.5 G4:.5 F4 | D4:3 | G4:3 | F4 A4 C5 | A4:3", 16),
                    -6,
                    0.4,
                ),
                Part(play.whistle, chart.tune("r F5 A5 | G5:3 | F5:3 | F5:3 | r F5 G5 | C6:3", 26), -8, 0.4, 0.5),
                Part(play.harp, chart.figure("F4", "", "", "", "", flowing, ""), -7, 0.45),
            ],
        ],
        sting=sting(play.piano, play.harp, 1),
    )


PIECES = {piece.__name__: piece for piece in (laboratory, steelworks, street, desert, stage)}
