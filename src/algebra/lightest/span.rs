//! Elimination on vectors of one word, which remembers where each vector came from.

/// Pairs of (image, source) under some linear map, with the images in echelon form.
#[derive(Clone, Default)]
pub(super) struct Span(Vec<(u64, u64)>);

impl Span {
    /// Splits `image` into what lies outside the span, and a source of the rest. Both are linear in it.
    pub fn reduce(&self, image: u64) -> (u64, u64) {
        self.0.iter().fold((image, 0), |(rest, sum), &(image, source)| {
            if rest >> image.trailing_zeros() & 1 == 1 {
                (rest ^ image, sum ^ source)
            } else {
                (rest, sum)
            }
        })
    }

    /// If the image is in the span already, returns a source that maps to zero.
    pub fn insert(&mut self, image: u64, source: u64) -> Option<u64> {
        let (rest, sum) = self.reduce(image);
        if rest != 0 {
            self.0.push((rest, sum ^ source));
        }
        (rest == 0).then_some(sum ^ source)
    }
}
