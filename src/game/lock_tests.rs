//! Locks and dials in play.

use super::*;
use crate::level::{DeepSpacePack, World};
use crate::puzzle::{Cell, Turn};
use crate::solver::breadth_first;

fn on(id: &str) -> Game {
    let mut game = Game::new(Progress::default());
    game.start(Challenge::find(id).unwrap());
    game
}

fn reasons(game: &mut Game) -> Vec<&'static str> {
    let mut keys = Vec::new();
    while game.outcome().is_none() {
        game.make([Move::Hint]);
        for words in game.now().hint().iter().flat_map(|hint| &hint.advice.words) {
            if let Words::Plain(sentence) = words {
                keys.push(sentence.key);
            }
        }
    }
    keys
}

#[test]
fn hints_alone_open_every_lock_in_its_minimum_and_give_each_kind_of_reason() {
    let mut given = Vec::new();
    for level in World::Deep(DeepSpacePack::Locks).levels() {
        let level = level.definition();
        let mut game = on(&level.id);
        let keys = reasons(&mut game);
        assert_eq!(Some(game.now().moves()), breadth_first::minimum(&level.puzzle), "{}", level.id);
        assert_eq!(keys.contains(&"reason-detour"), level.id == "locks-7");
        given.extend(keys);
    }
    for kind in ["moves-itself", "all-linked", "makes-room", "all-at-once", "until-stop"] {
        assert!(given.contains(&format!("reason-{kind}").as_str()), "{kind}");
    }
}

#[test]
fn a_push_past_a_stop_is_refused_with_the_plate_that_is_in_the_way() {
    // The first plate takes the third along, which is at its right end.
    let game = on("locks-3");
    let refusal = game.now().interpret(Gesture::Primary(Cell::new(0))).unwrap_err();
    assert_eq!(
        (refusal.key, &refusal.arguments[0].1),
        ("stop-refuses", &Argument::Place(Cell::new(2)))
    );
    assert!(!game.now().allows(Move::Press(Cell::new(0))));
    assert!(game.now().allows(Move::Turn(Turn::backward(Cell::new(0)))));
}

#[test]
fn a_push_backward_is_one_move_that_is_undone_and_saved_like_any_other() {
    let mut game = on("locks-2");
    let back = Move::Turn(Turn::backward(Cell::new(0)));
    game.make([back, back, back, Move::Undo(1)]);
    let values = |game: &Game| game.now().board().values().collect::<Vec<_>>();
    assert_eq!((values(&game), game.now().moves()), (vec![3, 3, 5], 2));

    let mut game = Game::resumed(game.progress().clone());
    assert_eq!(values(&game), [3, 3, 5]);
    game.make([Move::Redo]);
    game.follow_the_way();
    assert_eq!((game.now().moves(), game.now().medal()), (8, Medal::Silver));
    assert_eq!(game.now().review().parts[1].figure, "6");
}
