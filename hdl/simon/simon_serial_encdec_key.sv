// A bit-serial SIMON key schedule of four words that runs both ways. Step i is the equation
//
//   k[i] ^ k[i+4] = c ^ z[i] ^ t ^ (t >>> 1),  where t = (k[i+3] >>> 3) ^ k[i+1],
//
// so the same gates give k[i+4] from k[i], or k[i] from k[i+4]. Bits always shift towards the low
// end of a word. Only the order in which they pass from word to word is reversed:
//
//              word 3   word 2   word 1   word 0
//   forwards   k[i+3]   k[i+2]   k[i+1]   k[i]     k[i+4] enters word 3, k[i] leaves word 0
//   backwards  k[i+4]   k[i+3]   k[i+2]   k[i+1]   k[i] enters word 0, k[i+4] leaves word 3
module simon_serial_encdec_key #(
  parameter int WordBits = 32
) (
  input  logic       clk_i,
  input  logic       run_i,        // while low, key_i shifts in
  input  logic       backwards_i,  // must be low during a load
  input  logic [3:0] wrap_i,       // bit d - 1: the tap d bits up reaches round to bit 0
  input  logic       key_i,
  input  logic       constant_i,   // the current bit of c ^ z
  output logic       round_key_o   // the current bit of k[i], or backwards of k[i+3]
);

  logic fresh, arriving;

  assign arriving = run_i ? fresh : key_i;

  for (genvar w = 0; w < 4; w++) begin : g_word
    logic [WordBits-1:0] k_q;
    logic                from_above, from_below, entering;

    assign from_above = w == 3 ? arriving : g_word[(w+1)%4].k_q[0];
    assign from_below = w == 0 ? fresh : g_word[(w+3)%4].k_q[0];
    assign entering   = backwards_i ? from_below : from_above;

    always_ff @(posedge clk_i) k_q <= {entering, k_q[WordBits-1:1]};
  end

  // k[i+3] is always on its way between words 3 and 2, and k[i+1] between words 1 and 0. A tap
  // reads the word that it comes from, or the one that it goes to if the tap wraps.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [4:0] lower;  // bit d: the tap d bits up reads the lower word of its pair
  /* verilator lint_on UNUSEDSIGNAL */
  logic       tap0, tap1, tap3, tap4;

  assign lower = {wrap_i, 1'b0} ^ {5{backwards_i}};
  assign tap0  = lower[0] ? g_word[0].k_q[0] : g_word[1].k_q[0];
  assign tap1  = lower[1] ? g_word[0].k_q[1] : g_word[1].k_q[1];
  assign tap3  = lower[3] ? g_word[2].k_q[3] : g_word[3].k_q[3];
  assign tap4  = lower[4] ? g_word[2].k_q[4] : g_word[3].k_q[4];

  logic t, t_ror1, spread, leaving, mixed;

  assign t       = tap3 ^ tap0;
  assign t_ror1  = tap4 ^ tap1;
  assign spread  = t ^ t_ror1;
  assign leaving = backwards_i ? g_word[3].k_q[0] : g_word[0].k_q[0];
  assign mixed   = leaving ^ constant_i;
  assign fresh   = mixed ^ spread;

  assign round_key_o = backwards_i ? g_word[2].k_q[0] : g_word[0].k_q[0];

endmodule
