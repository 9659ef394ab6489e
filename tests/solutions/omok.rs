// Keeps the length of the run that ends on each point, column by column.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let cells: Vec<&str> = text.split_whitespace().collect();
    for (down, right) in [(0, 1), (1, 1), (1, 0), (-1, 1)] {
        let mut runs = std::collections::HashMap::new();
        for (row, col) in (0..361).map(|at| (at % 19, at / 19)) {
            let stone = cells[(row * 19 + col) as usize];
            let before = runs.remove(&(row - down, col - right, stone)).unwrap_or(0);
            runs.insert((row, col, stone), before + 1);
        }
        if let Some(((row, col, stone), _)) = runs.iter().find(|(end, &n)| n == 5 && end.2 != "0") {
            return println!("{stone}\n{} {}", row - 4 * down + 1, col - 4 * right + 1);
        }
    }
    println!("0");
}
