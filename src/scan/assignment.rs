//! The assignment problem, by the Hungarian method with shortest augmenting paths.

/// For a square matrix of costs, each row's column in a matching of the least total.
pub fn cheapest(costs: &[Vec<f32>]) -> Vec<usize> {
    let count = costs.len();
    // One more column stands for where each new row's path begins.
    let (mut row_potentials, mut potentials) = (vec![0.0; count], vec![0.0; count + 1]);
    let mut owners: Vec<Option<usize>> = vec![None; count + 1];
    for new in 0..count {
        owners[count] = Some(new);
        let (mut slack, mut came_from) = (vec![f32::INFINITY; count], vec![count; count]);
        let (mut is_reached, mut column) = (vec![false; count + 1], count);
        while let Some(row) = owners[column] {
            is_reached[column] = true;
            let (mut least, mut next) = (f32::INFINITY, count);
            for other in (0..count).filter(|&other| !is_reached[other]) {
                let reduced = costs[row][other] - row_potentials[row] - potentials[other];
                if reduced < slack[other] {
                    (slack[other], came_from[other]) = (reduced, column);
                }
                if slack[other] < least {
                    (least, next) = (slack[other], other);
                }
            }
            for other in 0..=count {
                match owners[other].filter(|_| is_reached[other]) {
                    Some(owner) => {
                        row_potentials[owner] += least;
                        potentials[other] -= least;
                    }
                    None => slack[other] -= least,
                }
            }
            column = next;
        }
        while column != count {
            owners[column] = owners[came_from[column]];
            column = came_from[column];
        }
    }
    let mut columns = vec![0; count];
    for (column, owner) in owners[..count].iter().enumerate() {
        columns[owner.expect("every column is matched")] = column;
    }
    columns
}
