Best
r
R

Saved
2(rl)
