// One regular expression for each direction, on the board as a string.
const cells = require("fs").readFileSync(0, "utf8").replaceAll(" ", "");
const fives = [1, 21, 20, 19].flatMap((stride) => {
  const gap = `.{${stride - 1}}`;
  const five = new RegExp(`([12])(?<!\\1${gap}.)(?:${gap}\\1){4}(?!${gap}\\1)`, "s").exec(cells);
  return five ? [stride === 19 ? five.index + 4 * stride : five.index] : [];
});
const [at] = fives;
console.log(fives.length ? `${cells[at]}\n${Math.floor(at / 20) + 1} ${(at % 20) + 1}` : 0);
