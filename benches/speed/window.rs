//! What a player waits for.

use criterion::Criterion;
use egui::Key;
use starsout::internals::{Headless, fogged_square, start_free_play};

/// The game's own work for one frame of all-lit Pluto, with the telescope and the solution shown.
pub fn frames(criterion: &mut Criterion) {
    // A ripple lasts eleven frames, so with a move in every tenth the board is never at rest.
    for (name, frames_per_move) in
        [("pluto in motion", 10), ("pluto with a move in every frame", 1)]
    {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let mut game = Headless::on_level(folder.path(), "pluto-12");
        while !game.shows("Pluto 12") {}
        for key in [Key::T, Key::S] {
            game.frame(Some(key));
        }
        let mut moves = [Key::C, Key::Z].into_iter().cycle();
        let mut keys =
            (0..).map(|frame| if frame % frames_per_move == 0 { moves.next() } else { None });
        criterion
            .bench_function(name, |bencher| bencher.iter(|| game.frame(keys.next().flatten())));
    }
    fog(criterion);
}

/// The hints play a 10×10 and it starts again, with a key in every fourth frame, so some fog is nearly always lifting.
fn fog(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let mut game = Headless::on_level(folder.path(), &fogged_square(10, 0).expect("a chart"));
    while !game.shows("PRESSES LEFT") {}
    let mut moves = [[Key::H; 160].as_slice(), &[Key::R]].concat().into_iter().cycle();
    let mut keys = (0..).map(|frame| if frame % 4 == 0 { moves.next() } else { None });
    criterion.bench_function("fog lifting", |bencher| {
        bencher.iter(|| game.frame(keys.next().flatten()))
    });
}

pub fn free_play(criterion: &mut Criterion) {
    for shape in ["grid", "torus"] {
        let mut group = criterion.benchmark_group(format!("free play on a {shape}"));
        group
            .sample_size(10)
            .warm_up_time(std::time::Duration::from_millis(20))
            .measurement_time(std::time::Duration::from_millis(100));
        for (rule, colors) in ["plus", "hollow", "diagonal", "knight"]
            .into_iter()
            .flat_map(|rule| (2..=6).map(move |colors| (rule, colors)))
        {
            group.bench_function(format!("{rule} {colors}"), |bencher| {
                bencher.iter(|| start_free_play(shape, rule, colors).expect("a board"))
            });
        }
    }
}
