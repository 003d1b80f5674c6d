//! A matrix, eliminated once so that each system with it is quick to solve.

use super::elimination::{eliminate, eliminate_partly};
use super::{Generator, Vector};

#[derive(Debug)]
pub(crate) struct Factored {
    /// In order of pivot, and zero before the pivot.
    image: Vec<ImageRow>,
    kernel: Vec<Generator>,
    width: usize,
}

/// The matrix sends `input` to `output`.
#[derive(Debug)]
struct ImageRow {
    pivot: usize,
    output: Vector,
    input: Vector,
}

impl Factored {
    /// Eliminates the rows `[column i | unit i]`. Each stays of the form `[A x | x]`, so those whose
    /// left half vanishes hold the kernel.
    pub fn new(columns: Vec<Vector>) -> Self {
        let width = columns.len();
        let height = columns.first().map_or(0, Vector::len);
        let with_unit = |(index, column): (usize, Vector)| {
            let modulus = column.modulus();
            Vector::join(modulus, &[column, Vector::unit(modulus, width, index)])
        };
        let mut rows: Vec<_> = columns.into_iter().enumerate().map(with_unit).collect();
        let pivots = eliminate_partly(&mut rows, height + width, height, |_, _| {});

        let mut image = Vec::new();
        let mut kernel = Vec::new();
        for (row, pivot) in rows.into_iter().zip(pivots) {
            let input = row.slice(height..height + width);
            if pivot < height {
                image.push(ImageRow { pivot, output: row.slice(0..height), input });
            } else {
                kernel.push(Generator { vector: input, order: row.modulus() / row.get(pivot) });
            }
        }
        // Howell's property makes a row's order right relative to the rows after it.
        kernel.reverse();
        Self { image, kernel, width }
    }

    /// Some `x` with `A x = target`, if there is one.
    pub fn preimage(&self, target: &Vector) -> Option<Vector> {
        let modulus = target.modulus();
        let mut rest = target.clone();
        let mut preimage = Vector::zero(modulus, self.width);
        for row in &self.image {
            let times = rest.get(row.pivot) / row.output.get(row.pivot);
            rest.add_times(&row.output, modulus - times);
            preimage.add_times(&row.input, times);
        }
        if rest.is_zero() { Some(preimage) } else { None }
    }

    /// Generators of the image in reduced echelon form.
    pub fn image(&self) -> Vec<Vector> {
        let mut rows: Vec<Vector> = self.image.iter().map(|row| row.output.clone()).collect();
        let size = rows.first().map_or(0, Vector::len);
        let rank = eliminate(&mut rows, size, |_, _| {}).len();
        rows.truncate(rank);
        rows
    }

    pub fn kernel(&self) -> &[Generator] {
        &self.kernel
    }
}
