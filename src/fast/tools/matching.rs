//! The pigeonhole argument, in its general form. Items must each have one of their own few places.
//! By Hall's theorem they all can, unless some of them are more than their places hold between them.

/// Items that cannot all be placed, and every place that is open to any of them.
pub struct Crowd {
    pub items: Vec<usize>,
    pub places: Vec<usize>,
}

/// `options` has the places of each item, and a place holds `capacity` items.
pub fn crowd(options: &[Vec<usize>], capacity: usize) -> Option<Crowd> {
    let places = options.iter().flatten().max().map_or(0, |last| last + 1);
    let mut seating =
        Seating { options, capacity, seated: vec![Vec::new(); places], tried: Vec::new() };
    let left_over = (0..options.len()).find(|&item| {
        seating.tried = vec![false; places];
        !seating.seat(item)
    })?;
    let places: Vec<usize> = (0..places).filter(|&place| seating.tried[place]).collect();
    let seated = places.iter().flat_map(|&place| seating.seated[place].iter().copied());
    Some(Crowd { items: seated.chain([left_over]).collect(), places })
}

struct Seating<'a> {
    options: &'a [Vec<usize>],
    capacity: usize,
    seated: Vec<Vec<usize>>,
    tried: Vec<bool>,
}

impl Seating<'_> {
    /// Finds the item a free place, or moves another item on to make room.
    fn seat(&mut self, item: usize) -> bool {
        let options = &self.options[item];
        if let Some(&free) = options.iter().find(|&&place| self.seated[place].len() < self.capacity)
        {
            self.seated[free].push(item);
            return true;
        }
        for &place in options {
            if !std::mem::replace(&mut self.tried[place], true)
                && let Some(seat) =
                    (0..self.capacity).find(|&seat| self.seat(self.seated[place][seat]))
            {
                self.seated[place][seat] = item;
                return true;
            }
        }
        false
    }
}
