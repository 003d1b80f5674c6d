//! How long a picture takes to read, from its file to its grid, and how often it is read right.

use std::time::Instant;

use starsout::internals::{drawn_board, picture_accuracy, read_picture};

fn main() {
    for (name, is_photo, pixels) in
        [("1920×1080 screenshot", false, [1920, 1080]), ("12-megapixel photo", true, [4000, 3000])]
    {
        let timed = |seed| {
            let file = drawn_board(seed, is_photo, pixels);
            let start = Instant::now();
            std::hint::black_box(read_picture(&file));
            start.elapsed()
        };
        let mut times: Vec<_> = (0..12).map(timed).collect();
        times.sort();
        println!("{name}: median {:.0?}, slowest {:.0?}", times[6], times[11]);
    }
    // The reader was worked out on other seeds.
    for (name, [exact, refused, misread]) in picture_accuracy(10_000..10_300) {
        println!("{name}: {exact} exact, {refused} refused, {misread} misread");
    }
}
