% Killer Sudoku and KenKen, for clingo. A puzzle gives side(N), cage(ID,KIND,NUMBER) and
% in(ID,PLACE,ROW,COLUMN), where places count from 1. Killer also gives box(HEIGHT,WIDTH).
index(1..N) :- side(N).
1 { x(R,C,V) : index(V) } 1 :- index(R), index(C).
:- index(R), index(V), not 1 { x(R,C,V) } 1.
:- index(C), index(V), not 1 { x(R,C,V) } 1.
:- box(H,W), index(B), index(V), not 1 { x(R,C,V) : (R-1)/H*H + (C-1)/W + 1 = B } 1.

holds(I,P,V) :- in(I,P,R,C), x(R,C,V).
:- cage(I,(cage;plus),S), #sum { V,P : holds(I,P,V) } != S.
:- cage(I,cage,_), index(V), 2 { holds(I,P,V) }.
:- cage(I,minus,D), holds(I,1,A), holds(I,2,B), |A-B| != D.
:- cage(I,divide,Q), holds(I,1,A), holds(I,2,B), A != Q*B, B != Q*A.

% What is left of a product after the first P cells.
left(I,0,T) :- cage(I,times,T).
left(I,P,T/V) :- left(I,P-1,T), holds(I,P,V), T\V = 0.
:- cage(I,times,_), in(I,P,_,_), not in(I,P+1,_,_), not left(I,P,1).
#defined box/2.
#show x/3.
