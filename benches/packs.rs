//! The longest frame, and the memory added, while the Workshop opens and scrolls a large pack.
//!
//! Each pack gets a process of its own, because Linux reports only a process's highest memory.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use egui::{Event, Modifiers, MouseWheelUnit, Pos2, TouchPhase, pos2, vec2};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use starsout::internals::Headless;

/// The side of the tori, and how many there are.
const PACKS: [(usize, usize); 3] = [(32, 2_000), (32, 12_400), (5, 143_000)];
const LEVEL_LIST: Pos2 = pos2(900.0, 260.0);
const FRAME: Duration = Duration::from_millis(16);

fn main() -> Result<(), Box<dyn Error>> {
    if let Ok(folder) = std::env::var("PACK_FOLDER") {
        return measure(Path::new(&folder));
    }
    for (side, count) in PACKS {
        let folder = tempfile::tempdir()?;
        let bytes = write_pack(&folder.path().join("packs"), side, count)?;
        println!("{count} tori of side {side}, {:.1} MB", bytes as f64 / 1e6);
        let mut child = Command::new(std::env::current_exe()?);
        if !child.env("PACK_FOLDER", folder.path()).status()?.success() {
            return Err("a measurement failed".into());
        }
    }
    Ok(())
}

/// Returns its size.
fn write_pack(folder: &Path, side: usize, count: usize) -> std::io::Result<u64> {
    fs::create_dir(folder)?;
    let mut file = BufWriter::new(File::create(folder.join("large.ron"))?);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    writeln!(file, r#"(version: 1, id: "large", name: "Large", levels: ["#)?;
    for number in 0..count {
        write!(file, r#"(id: "level-{number}", name: "Sky {number}", shape: Torus, board: ["#)?;
        for _ in 0..side {
            let row: String = (0..side).map(|_| if rng.random() { '1' } else { '0' }).collect();
            write!(file, "{row:?},")?;
        }
        writeln!(file, "]),")?;
    }
    writeln!(file, "])")?;
    Ok(file.into_inner()?.metadata()?.len())
}

fn highest_mebibytes() -> Result<u64, Box<dyn Error>> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM")?;
    Ok(line.trim_end_matches("kB").trim().parse::<u64>()? / 1024)
}

fn measure(folder: &Path) -> Result<(), Box<dyn Error>> {
    // With a level to open, the game has no need of the packs until the Workshop is shown.
    let mut game = Headless::on_level(folder, "mars-1");
    while !game.shows("Mars 1") {}
    game.frame(Some(egui::Key::Escape));
    let memory_before = highest_mebibytes()?;
    let mut longest = Duration::ZERO;
    let mut frame = |game: &mut Headless, events| {
        let start = Instant::now();
        game.frame_with(events);
        longest = longest.max(start.elapsed());
        std::thread::sleep(FRAME);
    };

    let mut longest_look = Duration::ZERO;
    let start = Instant::now();
    frame(&mut game, vec![Event::Paste("https://example.org/#workshop/packs".into())]);
    loop {
        let looking = Instant::now();
        let is_shown = game.shows("Large");
        longest_look = longest_look.max(looking.elapsed());
        if is_shown {
            break;
        }
        std::thread::sleep(FRAME);
        if start.elapsed() > Duration::from_secs(60) {
            return Err("the pack was never shown".into());
        }
    }
    let opening = start.elapsed();
    for _ in 0..100 {
        let wheel = Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, -400.0),
            phase: TouchPhase::Move,
            source: egui::MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        };
        frame(&mut game, vec![Event::PointerMoved(LEVEL_LIST), wheel]);
    }
    let longest = longest.max(longest_look);
    let added = highest_mebibytes()? - memory_before;
    println!("  shown after {opening:.2?}, longest frame {longest:.1?}, {added} MiB added");
    Ok(())
}
