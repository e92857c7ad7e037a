from clue_desktop.ui.board.picture import shapes
from clue_desktop.ui.board.picture.flight import Flight, footsteps
from tests.ui.board.picture.plans import TUDOR


def test_a_pawn_lands_on_each_square_and_goes_through_the_doorways():
    route = ["study", (20, 17), (20, 16), (20, 15), "hall"]
    stops = footsteps(TUDOR, route, shapes.box_of((22, 20)), shapes.box_of((22, 10)))
    flight = Flight(stops, swell=0.3)
    landings = [flight.box_at(hop / flight.hops).center() for hop in range(flight.hops + 1)]
    assert list(map(shapes.square_at, landings)) == [
        *[(22, 20), (21, 17)],
        *route[1:-1],
        *[(20, 14), (22, 10)],
    ]
