//! Each fast method against the plain walk.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::algebra::{Watch, walk};
use crate::puzzle::Rules;
use crate::solver::Solver;
use crate::testing::seeded;

const ENDLESS: Effort = Effort::Work(u64::MAX);

fn random_vector(modulus: u8, len: usize, density: f64, rng: &mut ChaCha8Rng) -> Vector {
    let values: Vec<u8> = (0..len)
        .map(|_| if rng.random_bool(density) { rng.random_range(0..modulus) } else { 0 })
        .collect();
    Vector::from_values(modulus, &values)
}

fn random_generators(
    modulus: u8,
    len: usize,
    count: usize,
    rng: &mut ChaCha8Rng,
) -> Vec<Generator> {
    (0..count)
        .map(|_| Generator { vector: random_vector(modulus, len, 1.0, rng), order: modulus })
        .collect()
}

fn quiet_patterns(width: usize, height: usize) -> Vec<Generator> {
    let basis = Solver::new(&Rules::classic(width, height).unwrap()).quiet_basis();
    basis.into_iter().map(|pattern| Generator { vector: pattern.vector, order: 2 }).collect()
}

fn plain_minimum(start: &Vector, generators: &[Generator]) -> usize {
    let mut least = usize::MAX;
    walk(start.clone(), generators, |vector| {
        least = least.min(vector.weight());
        ControlFlow::Continue(())
    });
    least
}

fn finish(method: &Method, start: &Vector, generators: &[Generator]) -> Vector {
    let (vector, flow) = method.run(start, generators, &Meter::new(ENDLESS, 1));
    assert!(flow.is_continue());
    vector
}

#[test]
fn the_transform_and_the_shared_walk_agree_with_the_plain_walk() {
    let mut rng = seeded(40);
    // The last has values that overflow 16 bits.
    for (len, count) in
        [(9, 1), (63, 4), (64, 5), (65, 6), (129, 11), (40, 15), (300, 16), (40_000, 8)]
    {
        for density in [1.0, 0.1] {
            let start = random_vector(2, len, density, &mut rng);
            let generators = random_generators(2, len, count, &mut rng);
            for method in [Method::Gray, Method::Transform(Signatures::new(&start, &generators))] {
                assert_eq!(
                    finish(&method, &start, &generators).weight(),
                    plain_minimum(&start, &generators),
                    "{len} {count}"
                );
            }
        }
    }
    let start = random_vector(3, 80, 1.0, &mut rng);
    let generators = random_generators(3, 80, 10, &mut rng);
    assert_eq!(
        finish(&Method::Gray, &start, &generators).weight(),
        plain_minimum(&start, &generators)
    );
}

#[test]
fn the_split_finds_the_same_vector_as_the_transform_however_short_its_lists_start() {
    let mut rng = seeded(41);
    for (width, height) in [
        (4, 4),
        (9, 9),
        (19, 19),
        (16, 33),
        (19, 39),
        (30, 30),
        (23, 47),
        (63, 11),
        (64, 14),
        (65, 29),
        (129, 19),
        (62, 62),
    ] {
        let generators = quiet_patterns(width, height);
        for round in 0..if generators.len() > 20 { 2 } else { 12 } {
            let start = random_vector(2, width * height, [1.0, 1.0, 0.5, 0.1][round % 4], &mut rng);
            let signatures = Signatures::new(&start, &generators);
            let expected = finish(&Method::Transform(signatures.clone()), &start, &generators);
            assert!(
                generators.len() > 16 || expected.weight() == plain_minimum(&start, &generators)
            );
            for length in [1, 5, 64] {
                let mut split =
                    Split::new(&signatures, &|cell| cell / width % 2 * 2 + cell % width % 2)
                        .unwrap();
                split.length = length;
                assert_eq!(
                    finish(&Method::Split(Box::new(split)), &start, &generators),
                    expected,
                    "{width}×{height}, lists of {length}"
                );
            }
        }
    }
}

#[test]
fn the_split_is_exact_on_classes_that_do_not_suit_it() {
    let mut rng = seeded(42);
    for _ in 0..200 {
        let len = rng.random_range(3..40);
        let count = rng.random_range(1..11);
        let start = random_vector(2, len, 1.0, &mut rng);
        let generators = random_generators(2, len, count, &mut rng);
        let classes: Vec<usize> = (0..len).map(|_| rng.random_range(0..4)).collect();
        let mut split =
            Split::new(&Signatures::new(&start, &generators), &|entry| classes[entry]).unwrap();
        split.length = 1;
        assert_eq!(
            finish(&Method::Split(Box::new(split)), &start, &generators).weight(),
            plain_minimum(&start, &generators)
        );
    }
}

#[test]
fn a_proven_vector_is_the_same_on_any_number_of_threads() {
    let mut rng = seeded(43);
    let by_parity: Classes = &|cell| cell / 61 % 2 * 2 + cell % 61 % 2;
    // Few entries for so many generators make many ties.
    let cases = [
        (2, 50, random_generators(2, 50, 24, &mut rng)),
        (3, 30, random_generators(3, 30, 13, &mut rng)),
        (2, 61 * 61, quiet_patterns(61, 61)),
    ];
    for (modulus, len, generators) in cases {
        let start = random_vector(modulus, len, 1.0, &mut rng);
        let alone = lightest(start.clone(), &generators, (len > 50).then_some(by_parity), ENDLESS);
        for threads in [2, 5] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let shared = pool.install(|| {
                let by_parity: Classes = &|cell| cell / 61 % 2 * 2 + cell % 61 % 2;
                lightest(
                    start.clone(),
                    &generators,
                    (len > 50).then_some(by_parity),
                    Effort::Watched(&Watch::default()),
                )
            });
            assert_eq!((&shared, shared.1), (&alone, Search::Complete));
        }
    }
}
