// verdict: RE
// says: no function
const solve = (n) => 2 * n;
