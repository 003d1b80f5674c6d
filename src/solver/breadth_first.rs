//! The plainest way to solve a puzzle of dials: try every move on every board. The tests check the
//! solver against it, and a benchmark times the two side by side.

use std::collections::VecDeque;

use crate::puzzle::{Puzzle, Turning};

/// The fewest moves, or `None` if the puzzle cannot be cleared. It needs two bytes for every possible board.
pub(crate) fn minimum(puzzle: &Puzzle) -> Option<usize> {
    const UNSEEN: u16 = u16::MAX;

    let rules = puzzle.rules();
    let colors = rules.colors() as i8;
    let Turning { stops, .. } = rules.turning();
    let number = |values: &[i8]| {
        values.iter().fold(0, |number, &value| number * colors as usize + value as usize)
    };
    let padded = |values: &mut dyn Iterator<Item = u8>| {
        let mut board = [0; 16];
        for (place, value) in board.iter_mut().zip(values) {
            *place = value as i8;
        }
        board
    };
    let cells = rules.cell_count();
    let goal = padded(&mut rules.cleared_board().values());
    let is_goal = |board: &[i8; 16]| match rules.description().wants_all_same() {
        true => board[..cells].iter().all(|&value| value == board[0]),
        false => *board == goal,
    };
    let turns: Vec<_> =
        rules.turns().into_iter().map(|turn| (rules.effect(turn.press), turn.sign())).collect();

    let start = padded(&mut puzzle.board().values());
    let mut distances = vec![UNSEEN; (colors as usize).pow(cells as u32)];
    distances[number(&start[..cells])] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(board) = queue.pop_front() {
        let distance = distances[number(&board[..cells])];
        if is_goal(&board) {
            return Some(distance.into());
        }
        'turns: for (effect, sign) in &turns {
            let mut next = board;
            for &(cell, steps) in effect {
                let value = &mut next[cell.index()];
                *value += sign * steps;
                if !(0..colors).contains(value) {
                    if stops {
                        continue 'turns;
                    }
                    *value = value.rem_euclid(colors);
                }
            }
            let known = &mut distances[number(&next[..cells])];
            if *known == UNSEEN {
                *known = distance + 1;
                queue.push_back(next);
            }
        }
    }
    None
}
