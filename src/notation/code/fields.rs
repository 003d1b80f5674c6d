//! The fields of a share code, bit by bit.
//!
//! Version 2 has two layouts. One is version 1 with a chart after it. The other begins with a tag that
//! no shape has, and has room for every variant. Version 3 has a number with a bit for each part that
//! the puzzle has, so that it has room for more parts.

use std::collections::BTreeSet;

use super::{CodeError, Version};
use crate::notation::bits::{BitReader, BitWriter, width_for};
use crate::puzzle::{
    Cell, Chart, Clue, Description, Effect, MAX_STAMP_SIDE, MAX_VARIANT_CELLS, Order, Puzzle, Rule,
    Rules, Shape, States, Switch, Target, Turning, Wiring,
};

const WIDE_LAYOUT: usize = 7;

// The parts of version 3.
const CHART: usize = 1;
const FOG: usize = 2;
const BOTH_WAYS: usize = 4;
const STOPS: usize = 8;
const STATES: usize = 16;

fn parts_of(puzzle: &Puzzle) -> usize {
    let Description { turning, states, .. } = puzzle.rules().description();
    let parts = [
        (CHART, puzzle.chart().is_some()),
        (FOG, puzzle.has_fog()),
        (BOTH_WAYS, turning.both_ways),
        (STOPS, turning.stops),
        (STATES, !states.is_empty()),
    ];
    parts.into_iter().filter(|&(_, is_there)| is_there).map(|(part, _)| part).sum()
}

pub(super) fn write(bits: &mut BitWriter, puzzle: &Puzzle, version: Version) {
    let description = puzzle.rules().description();
    if version == Version::Three {
        bits.number(parts_of(puzzle));
        write_wide(bits, description);
        for name in description.states.names() {
            write_name(bits, name);
        }
    } else if description.fits_version_1() {
        write_shape(bits, &description.shape);
        write_rule(bits, &description.rule, description.turning);
        bits.fixed(description.colors.into(), 3);
        bits.fixed(description.goal.into(), 3);
    } else {
        bits.fixed(WIDE_LAYOUT, 3);
        bits.fixed(puzzle.chart().is_some().into(), 1);
        write_wide(bits, description);
    }
    write_values(bits, puzzle.board().values(), description.colors);
    if let Some(chart) = puzzle.chart() {
        write_chart(bits, chart, puzzle.rules());
        if puzzle.has_fog() {
            write_cells(bits, &chart.fog, puzzle.rules());
        }
    }
}

pub(super) fn read(bits: &mut BitReader, version: Version) -> Result<Puzzle, CodeError> {
    let (parts, description) = match version {
        Version::One => (Some(0), read_narrow(bits)),
        Version::Two if bits.skip_if(WIDE_LAYOUT, 3) => (bits.fixed(1), read_wide(bits, 0)),
        Version::Two => (Some(CHART), read_narrow(bits)),
        Version::Three => {
            let parts = bits.number();
            (parts, parts.and_then(|parts| read_wide(bits, parts)))
        }
    };
    let parts = parts.ok_or(CodeError::Damaged)?;
    if parts & !(CHART | FOG | BOTH_WAYS | STOPS | STATES) != 0 {
        return Err(CodeError::UnknownVersion);
    }
    let rules = Rules::new(description.ok_or(CodeError::Damaged)?)?;
    let values = read_values(bits, rules.cell_count(), rules.colors());
    let puzzle = Puzzle::new(rules, &values.ok_or(CodeError::Damaged)?)?;
    if parts & CHART == 0 {
        return Ok(puzzle);
    }
    let mut chart = read_chart(bits, puzzle.rules()).ok_or(CodeError::Damaged)?;
    if parts & FOG != 0 {
        chart.fog = read_cells(bits, puzzle.rules()).ok_or(CodeError::Damaged)?;
    }
    Ok(puzzle.with_chart(chart)?)
}

fn read_narrow(bits: &mut BitReader) -> Option<Description> {
    let shape = read_shape(bits)?;
    let description = Description {
        rule: read_rule(bits, shape.cell_count(), Turning::default())?,
        colors: bits.fixed(3)? as u8,
        goal: bits.fixed(3)? as u8,
        ..Description::new(shape)
    };
    if description.fits_version_1() { Some(description) } else { None }
}

fn write_wide(bits: &mut BitWriter, description: &Description) {
    let Description { shape, rule, colors, goal, target, only, turning, states: _ } = description;
    write_shape(bits, shape);
    write_rule(bits, rule, *turning);
    bits.fixed((*colors).into(), 4);
    bits.fixed(only.map_or(0, |only| 1 + only as usize), 2);
    match target {
        None => {
            bits.fixed(0, 2);
            bits.fixed((*goal).into(), 4);
        }
        Some(Target::AllSame) => bits.fixed(1, 2),
        Some(Target::Picture(values)) => {
            bits.fixed(2, 2);
            write_values(bits, values.iter().copied(), *colors);
        }
    }
}

fn read_wide(bits: &mut BitReader, parts: usize) -> Option<Description> {
    let mut description = Description::new(read_shape(bits)?);
    let cells = description.shape.cell_count();
    description.turning = Turning { both_ways: parts & BOTH_WAYS != 0, stops: parts & STOPS != 0 };
    description.rule = read_rule(bits, cells, description.turning)?;
    description.colors = bits.fixed(4).filter(|&colors| colors >= 2)? as u8;
    description.only = match bits.fixed(2)? {
        0 => None,
        tag => Some(*Order::ALL.get(tag - 1)?),
    };
    match bits.fixed(2)? {
        0 => description.goal = bits.fixed(4)? as u8,
        1 => description.target = Some(Target::AllSame),
        2 => {
            description.target =
                Some(Target::Picture(read_values(bits, cells, description.colors)?))
        }
        _ => return None,
    }
    if parts & STATES != 0 {
        let names = (0..description.colors).map(|_| read_name(bits));
        description.states = States::new(names.collect::<Option<Vec<_>>>()?).ok()?;
    }
    Some(description)
}

fn write_name(bits: &mut BitWriter, name: &str) {
    bits.number(name.len());
    for byte in name.bytes() {
        bits.fixed(byte.into(), 8);
    }
}

fn read_name(bits: &mut BitReader) -> Option<String> {
    let bytes = (0..bits.number()?).map(|_| Some(bits.fixed(8)? as u8));
    String::from_utf8(bytes.collect::<Option<_>>()?).ok()
}

fn write_values(bits: &mut BitWriter, values: impl Iterator<Item = u8>, colors: u8) {
    for value in values {
        bits.fixed(value.into(), width_for(colors.into()));
    }
}

fn read_values(bits: &mut BitReader, count: usize, colors: u8) -> Option<Vec<u8>> {
    (0..count).map(|_| Some(bits.fixed(width_for(colors.into()))? as u8)).collect()
}

fn write_cells(bits: &mut BitWriter, cells: &BTreeSet<Cell>, rules: &Rules) {
    for cell in rules.cells() {
        bits.fixed(cells.contains(&cell).into(), 1);
    }
}

fn read_cells(bits: &mut BitReader, rules: &Rules) -> Option<BTreeSet<Cell>> {
    let mut cells = BTreeSet::new();
    for cell in rules.cells() {
        if bits.fixed(1)? == 1 {
            cells.insert(cell);
        }
    }
    Some(cells)
}

fn write_chart(bits: &mut BitWriter, chart: &Chart, rules: &Rules) {
    write_cells(bits, &chart.clouds, rules);
    bits.number(chart.clues.len());
    for clue in &chart.clues {
        match clue {
            Clue::Lock(_) => bits.fixed(0, 2),
            Clue::Number { presses, .. } => {
                bits.fixed(1, 2);
                bits.number(*presses);
            }
            Clue::Line { cells, presses } => {
                bits.fixed(2, 2);
                bits.number(*presses);
                bits.number(cells.len());
            }
        }
        for cell in clue.cells() {
            bits.fixed(cell.index(), width_for(rules.cell_and_switch_count()));
        }
    }
}

fn read_chart(bits: &mut BitReader, rules: &Rules) -> Option<Chart> {
    let cell =
        |bits: &mut BitReader| bits.fixed(width_for(rules.cell_and_switch_count())).map(Cell::new);
    let mut chart = Chart { clouds: read_cells(bits, rules)?, ..Chart::default() };
    for _ in 0..bits.number()? {
        chart.clues.insert(match bits.fixed(2)? {
            0 => Clue::Lock(cell(bits)?),
            1 => Clue::Number { presses: bits.number()?, cell: cell(bits)? },
            2 => {
                let presses = bits.number()?;
                let count =
                    bits.number().filter(|&count| count <= rules.cell_and_switch_count())?;
                Clue::Line {
                    presses,
                    cells: (0..count).map(|_| cell(bits)).collect::<Option<_>>()?,
                }
            }
            _ => return None,
        });
    }
    Some(chart)
}

fn write_shape(bits: &mut BitWriter, shape: &Shape) {
    let mut header = |tag, sizes: &[usize]| {
        bits.fixed(tag, 3);
        for &size in sizes.iter() {
            bits.number(size);
        }
    };
    match *shape {
        Shape::Grid { width, height, ref holes } if holes.is_empty() => header(0, &[width, height]),
        Shape::Grid { width, height, ref holes } => {
            header(1, &[width, height]);
            for place in Shape::rectangle(width, height).places() {
                bits.fixed(holes.contains(&place).into(), 1);
            }
        }
        Shape::Torus { width, height } => header(2, &[width, height]),
        Shape::Hex { side } => header(3, &[side]),
        Shape::Cube { side } => header(4, &[side]),
        Shape::Graph { ref places } => {
            header(5, &[places.len()]);
            for &(x, y) in places {
                bits.fixed(x.into(), 8);
                bits.fixed(y.into(), 8);
            }
        }
    }
}

fn read_shape(bits: &mut BitReader) -> Option<Shape> {
    Some(match bits.fixed(3)? {
        0 => Shape::rectangle(bits.number()?, bits.number()?),
        1 => {
            let width = bits.number()?;
            let height = bits.number()?;
            let whole = Some(Shape::rectangle(width, height))
                .filter(|whole| whole.extent() <= MAX_VARIANT_CELLS)?;
            let mut holes = BTreeSet::new();
            for place in whole.places() {
                if bits.fixed(1)? == 1 {
                    holes.insert(place);
                }
            }
            Shape::Grid { width, height, holes }
        }
        2 => Shape::Torus { width: bits.number()?, height: bits.number()? },
        3 => Shape::Hex { side: bits.number()? },
        4 => Shape::Cube { side: bits.number()? },
        5 => {
            let places =
                (0..bits.number()?).map(|_| Some((bits.fixed(8)? as u8, bits.fixed(8)? as u8)));
            Shape::Graph { places: places.collect::<Option<_>>()? }
        }
        _ => return None,
    })
}

fn write_rule(bits: &mut BitWriter, rule: &Rule, turning: Turning) {
    match rule {
        Rule::Plus => bits.fixed(0, 3),
        Rule::Hollow => bits.fixed(1, 3),
        Rule::Diagonal => bits.fixed(2, 3),
        Rule::Knight => bits.fixed(3, 3),
        Rule::King => bits.fixed(5, 3),
        Rule::Rook => bits.fixed(6, 3),
        Rule::Stamp(rows) => {
            bits.fixed(7, 3);
            bits.fixed(0, 1);
            write_stamp(bits, rows);
        }
        Rule::Geared(wiring) => {
            bits.fixed(7, 3);
            bits.fixed(1, 1);
            write_wiring(bits, wiring, turning);
        }
        Rule::Wired(wiring) => {
            bits.fixed(4, 3);
            for reach in wiring {
                bits.number(reach.len());
                for cell in reach.iter() {
                    bits.fixed(cell.index(), width_for(wiring.len()));
                }
            }
        }
    }
}

fn read_rule(bits: &mut BitReader, cells: usize, turning: Turning) -> Option<Rule> {
    Some(match bits.fixed(3)? {
        0 => Rule::Plus,
        1 => Rule::Hollow,
        2 => Rule::Diagonal,
        3 => Rule::Knight,
        4 if cells <= MAX_VARIANT_CELLS => {
            let reach = |_| {
                let count = bits.number().filter(|&count| count <= cells)?;
                (0..count).map(|_| bits.fixed(width_for(cells)).map(Cell::new)).collect()
            };
            Rule::Wired((0..cells).map(reach).collect::<Option<_>>()?)
        }
        5 => Rule::King,
        6 => Rule::Rook,
        7 if cells <= MAX_VARIANT_CELLS => match bits.fixed(1)? {
            0 => read_stamp(bits)?,
            _ => read_wiring(bits, cells, turning)?,
        },
        _ => return None,
    })
}

fn write_stamp(bits: &mut BitWriter, rows: &[Vec<u8>]) {
    bits.number(rows[0].len());
    bits.number(rows.len());
    for &amount in rows.iter().flatten() {
        bits.fixed(amount.into(), 4);
    }
}

fn read_stamp(bits: &mut BitReader) -> Option<Rule> {
    let width = bits.number().filter(|&side| side <= MAX_STAMP_SIDE)?;
    let height = bits.number().filter(|&side| side <= MAX_STAMP_SIDE)?;
    let row = |_| (0..width).map(|_| Some(bits.fixed(4)? as u8)).collect();
    Some(Rule::Stamp((0..height).map(row).collect::<Option<_>>()?))
}

/// What is added to an amount so that it is not below 0, and the bits that it then takes. Amounts run from −4
/// to 5, or with stops from −9 to 9.
fn amount_field(turning: Turning) -> (i8, usize) {
    if turning.stops { (9, 5) } else { (4, 4) }
}

fn write_wiring(bits: &mut BitWriter, Wiring { cells, switches }: &Wiring, turning: Turning) {
    let (offset, width) = amount_field(turning);
    let write_effect = |bits: &mut BitWriter, effect: &Effect| {
        bits.number(effect.len());
        for &(cell, steps) in effect {
            bits.fixed(cell.index(), width_for(cells.len()));
            bits.fixed((steps + offset) as usize, width);
        }
    };
    for effect in cells {
        bits.fixed(effect.is_some().into(), 1);
        if let Some(effect) = effect {
            write_effect(bits, effect);
        }
    }
    bits.number(switches.len());
    for Switch { name, effect } in switches {
        write_name(bits, name);
        write_effect(bits, effect);
    }
}

fn read_wiring(bits: &mut BitReader, cells: usize, turning: Turning) -> Option<Rule> {
    let (offset, width) = amount_field(turning);
    let read_effect = |bits: &mut BitReader| -> Option<Effect> {
        let count = bits.number().filter(|&count| count <= cells)?;
        let change =
            |_| Some((Cell::new(bits.fixed(width_for(cells))?), bits.fixed(width)? as i8 - offset));
        (0..count).map(change).collect()
    };
    let mut wiring = Wiring::default();
    for _ in 0..cells {
        let is_pressable = bits.fixed(1)? == 1;
        wiring.cells.push(if is_pressable { Some(read_effect(bits)?) } else { None });
    }
    for _ in 0..bits.number()? {
        wiring.switches.push(Switch { name: read_name(bits)?, effect: read_effect(bits)? });
    }
    Some(Rule::Geared(wiring))
}
