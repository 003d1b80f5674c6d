//! The game's own work for one frame of all-lit Pluto, with the telescope and the solution shown.

use criterion::Criterion;
use egui::Key;
use starsout::internals::Headless;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    // A ripple lasts eleven frames, so with a move in every tenth the board is never at rest.
    for (name, frames_per_move) in
        [("pluto in motion", 10), ("pluto with a move in every frame", 1)]
    {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let mut game = Headless::on_level(folder.path(), "pluto-12");
        for key in [Key::T, Key::S] {
            game.frame(Some(key));
        }
        let mut moves = [Key::C, Key::Z].into_iter().cycle();
        let mut keys =
            (0..).map(|frame| if frame % frames_per_move == 0 { moves.next() } else { None });
        criterion
            .bench_function(name, |bencher| bencher.iter(|| game.frame(keys.next().flatten())));
    }
    criterion.final_summary();
}
