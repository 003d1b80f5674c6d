//! Solves `A x = b` in whole numbers, with no modulus, by Euclid's algorithm on the columns of A.

/// Every solution is `one`, plus whole multiples of the vectors of `kernel`.
#[derive(Debug, PartialEq)]
pub(crate) struct WholeSolutions {
    pub one: Vec<i64>,
    pub kernel: Vec<Vec<i64>>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Unsolved {
    NoSolution,
    /// A number on the way did not fit in 64 bits.
    Overflow,
}

/// Each column has an entry for each of `wanted`.
pub(crate) fn solve_whole(
    columns: &[Vec<i64>],
    wanted: &[i64],
) -> Result<WholeSolutions, Unsolved> {
    let rows = wanted.len();
    // Under its own entries, each column keeps how many of each of the first columns it is made of.
    let with_recipe = |(place, column): (usize, &Vec<i64>)| {
        let recipe = (0..columns.len()).map(|other| i64::from(other == place));
        column.iter().copied().chain(recipe).collect()
    };
    let mut unused: Vec<Vec<i64>> = columns.iter().enumerate().map(with_recipe).collect();
    let mut rest = wanted.to_vec();
    rest.resize(rows + columns.len(), 0);

    for row in 0..rows {
        if let Some(pivot) = take_pivot(&mut unused, row)? {
            reduce(&mut rest, &pivot, row)?;
        }
        if rest[row] != 0 {
            return Err(Unsolved::NoSolution);
        }
    }
    // What was taken from `wanted` to leave nothing is the solution.
    let one = rest[rows..].iter().map(|taken| taken.checked_neg().ok_or(Unsolved::Overflow));
    Ok(WholeSolutions {
        one: one.collect::<Result<_, _>>()?,
        kernel: unused.iter().map(|column| column[rows..].to_vec()).collect(),
    })
}

/// Combines the columns until at most one is not 0 in this row, and takes that one out.
fn take_pivot(columns: &mut Vec<Vec<i64>>, row: usize) -> Result<Option<Vec<i64>>, Unsolved> {
    loop {
        let in_row = (0..columns.len()).filter(|&place| columns[place][row] != 0);
        let Some(smallest) = in_row.min_by_key(|&place| columns[place][row].unsigned_abs()) else {
            return Ok(None);
        };
        let pivot = columns.swap_remove(smallest);
        for column in columns.iter_mut() {
            reduce(column, &pivot, row)?;
        }
        if columns.iter().all(|column| column[row] == 0) {
            return Ok(Some(pivot));
        }
        columns.push(pivot);
    }
}

/// Subtracts the pivot as often as it goes into the column's entry in this row.
fn reduce(column: &mut [i64], pivot: &[i64], row: usize) -> Result<(), Unsolved> {
    let times = column[row].checked_div(pivot[row]).ok_or(Unsolved::Overflow)?;
    for (entry, part) in column.iter_mut().zip(pivot) {
        let reduced = part.checked_mul(times).and_then(|product| entry.checked_sub(product));
        *entry = reduced.ok_or(Unsolved::Overflow)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_solutions_count() {
        let columns = [vec![1, 1], vec![1, -1]];
        assert_eq!(
            solve_whole(&columns, &[5, -1]),
            Ok(WholeSolutions { one: vec![2, 3], kernel: vec![] })
        );
        assert_eq!(solve_whole(&columns, &[1, 0]), Err(Unsolved::NoSolution));
    }

    #[test]
    fn the_kernel_has_the_smallest_steps_between_solutions() {
        let WholeSolutions { one, kernel } = solve_whole(&[vec![4], vec![6]], &[2]).unwrap();
        assert_eq!(4 * one[0] + 6 * one[1], 2);
        assert!(kernel == [[3, -2]] || kernel == [[-3, 2]]);
    }
}
