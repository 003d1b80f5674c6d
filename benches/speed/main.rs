//! The benchmarks behind `docs/performance.md`.

mod command;
mod solver;
mod window;

use std::time::Duration;

fn main() {
    let quick = criterion::Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(600));
    let criterion = &mut quick.configure_from_args();
    window::frames(criterion);
    window::free_play(criterion);
    solver::any_solutions(criterion);
    solver::minima(criterion);
    solver::long_searches(criterion);
    command::info(criterion);
    command::reading_and_printing(criterion);
    command::past_the_table(criterion);
    criterion.final_summary();
}
