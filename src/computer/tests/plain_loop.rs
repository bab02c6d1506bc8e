//! A referee of nested loops. It reads rules from their text, and shares no code with the real one.

use crate::game::Mark;

type Offsets = Vec<(isize, isize)>;

/// For a board on which `mover` has just played.
pub fn winner(rules: &str, board: &str, mover: Mark) -> Option<Mark> {
    let (mut completed, mut effect) = (Vec::new(), "");
    for word in rules.split(' ').skip(1) {
        match word {
            "win" | "lose" => effect = word,
            "gravity" | "wrap" => {}
            shape if holds(rules, board, Mark::letter(Some(mover)), shape) => completed.push(effect),
            _ => {}
        }
    }
    completed.first().map(|_| if completed.contains(&"win") { mover } else { mover.other() })
}

fn holds(rules: &str, board: &str, letter: char, shape: &str) -> bool {
    if shape.len() == board.len() && !shape.contains('/') {
        return shape.chars().zip(board.chars()).all(|(wanted, found)| wanted == '.' || found == letter);
    }
    let [width, height] = [0, 2].map(|place| isize::from(rules.as_bytes()[place] - b'0'));
    let wraps = rules.contains("wrap");
    for offsets in orientations(shape) {
        for (column, row) in (0..width).flat_map(|column| (0..height).map(move |row| (column, row))) {
            let mut places = Vec::new();
            for (right, down) in offsets.iter().map(|(x, y)| (x - offsets[0].0, y - offsets[0].1)) {
                let x = if wraps { (column + right).rem_euclid(width) } else { column + right };
                let y = if wraps && !rules.contains("gravity") {
                    (row + down).rem_euclid(height)
                } else {
                    row + down
                };
                let place = (y * width + x).cast_unsigned();
                let is_on_board = (0..width).contains(&x) && (0..height).contains(&y);
                if !is_on_board || char::from(board.as_bytes()[place]) != letter || places.contains(&place) {
                    break;
                }
                places.push(place);
            }
            if places.len() == offsets.len() {
                return true;
            }
        }
    }
    false
}

fn orientations(shape: &str) -> Vec<Offsets> {
    if let Ok(length) = shape.parse::<isize>() {
        let along = |(right, down)| (0..length).map(|step| (step * right, step * down)).collect();
        return [(1, 0), (0, 1), (1, 1), (1, -1)].map(along).into();
    }
    let rows = (0..).zip(shape.split('/'));
    let mut cells: Offsets = rows
        .flat_map(|(y, row)| (0..).zip(row.chars()).filter(|cell| cell.1 == 'X').map(move |(x, _)| (x, y)))
        .collect();
    let mut all = Vec::new();
    for _ in 0..4 {
        cells = cells.iter().map(|&(x, y)| (-y, x)).collect();
        all.extend([cells.clone(), cells.iter().map(|&(x, y)| (-x, y)).collect()]);
    }
    all
}
