# shellcheck shell=bash
cp "$ROOT"/encodings/*.rules .
printf 'symbols 0..2\naround any by knight: at most 1 of same\neach box(1, width): at least 1 of each\n' >counts

cat >arithmetic <<'END'
param k = 2
symbols 0..k
let odd = value mod 2 = 1
for a = 1..k, b = a..2: each window(a, b), diagonal: sum(abs(value - a) where odd) <= length div 2 + 3,
    if increasing then first != last else (max - min) * 2 >= isqrt(product) or not all different
maximize count(odd and position > 1) - min(row * column where none of 2 in before)
END

cat >moves <<'END'
symbols white "-", black "#"
wrap rows, columns
call black "stone", "stones"
around black by rook until black, step(value, -1): at least 1 of (white and centre(row) < size / 1)
around white by area: length < 9, at most 2 of same in ray(1, 2) until (column = 1)
connected white
match black with (not black) by bishop
END

cat >lines <<'END'
lines between cells
each cell: lines = 0 or all of (line(up) or line(left) or row = 1) in linked
connected lines
minimise sum(lines)
END

cat >clues <<'END'
symbols 0..1
clue a on cell
clue b on corner as sign "x"
clue c on region
clue d on side
clue e on cells as cage
around a by queen: at most a of 1
each b, c, e: sum = b or sum >= c or product < e, at least 1 of (a or wall(left))
each d: runs(1) = d
~regions:
aab
a.b
ccb
a:
2..
.3.
..?
b:
....
.2..
....
...1
c:
1..
...
.?.
d top: 1,1 . 0
e:
r1c1 r2c3 = 2
END

cat >pieces <<'END'
pieces
layer shade dim "d", lit "l"
clue n on cell pointing as gray "o"
clue dot on cells as sign
let edge(d) = border(d) or (piece != centre(piece)) at clockwise(d)
each piece where dim: rectangle or symmetric about dot, kinds(shade) <= max(borders at left) or shape = "##/#."
each two piece by king, knight: fixed_shape != other(fixed_shape) or none of (at least 1 of other in joined(dot))
for d in sides: around n by (piece, step(d)) where not edge(back(d)): length >= n or way(n) = d
~n:
2> . .
. . v
. 1 .
dot:
r1c1 r1c2
shade:
d..
...
..l
horizontal borders:
-..
x..
END

cat >areas <<'END'
symbols 0..2
clue fleet, bank on grid
clue totals on side
each area(value > 0 by king, step(0, 2) where not wall(left)): acyclic, increasing(distance at up), nth(2) > 0
each fleet: sizes(1) = fleet
each bank: shapes(2) = bank
each totals: sums(value where next != previous) = totals
acyclic 0 by king
maximize count(each area: square or connected(0))
~size = 3
fleet: 2,?
bank: ##/#. #
totals top: ?, . 1,2
vertical walls:
|.
..
.|
END

cat >paths <<'END'
lines between cells by orthogonal, knight up to 2
each path: first(row) < last(column) or kinds(lines(left)) = 1
around any by path, along(right): increasing(row) or count(any in along) > 1
acyclic lines
END
printf 'lines between cells crossing\nloop\n' >crossing
printf 'lines across cells\nclue n on corner as ray\neach n: lines = n\neach cell: line(rising) != line(falling)\n' >across
