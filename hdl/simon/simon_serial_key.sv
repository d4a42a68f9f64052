// The key schedule of a serial SIMON core: one shift register through all key words, and Bits
// bits of the key step at its end (Beaulieu et al. 2014, section 5.2).
//
// In the course of round i, k[i] leaves at the low end and k[i+m] enters at the high end.
module simon_serial_key #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4,
  parameter int Bits     = 1
) (
  input  logic            clk_i,
  input  logic            run_i,       // while low, key_i shifts in
  input  logic [3:0]      wrap_i,      // which taps reach above the top of a word, round to bit 0
  input  logic [Bits-1:0] key_i,
  input  logic [Bits-1:0] constant_i,  // the current digit of c ^ z
  output logic [Bits-1:0] oldest_o     // the current digit of k[i]
);

  localparam int Newest = KeyWords - 1;

  logic [Bits-1:0] fresh;

  for (genvar w = 0; w < KeyWords; w++) begin : g_word
    logic [WordBits-1:0] k_q;
    logic [Bits-1:0]     entering;

    if (w == Newest) begin : g_newest
      assign entering = run_i ? fresh : key_i;
    end else begin : g_older
      assign entering = g_word[w+1].k_q[Bits-1:0];
    end

    always_ff @(posedge clk_i) k_q <= {entering, k_q[WordBits-1:Bits]};
  end

  assign oldest_o = g_word[0].k_q[Bits-1:0];

  // The rotations read up to four bits above the current digit of the newest word, and one above
  // that of k[i+1]. Where they wrap, they need low bits that have moved on into the next register.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [3:0]      above;
  logic [Bits+3:0] window;
  /* verilator lint_on UNUSEDSIGNAL */
  logic            second_above;
  assign above = wrap_i & g_word[Newest-1].k_q[Bits+:4] | ~wrap_i & g_word[Newest].k_q[Bits+:4];
  assign window       = {above, g_word[Newest].k_q[Bits-1:0]};
  assign second_above = wrap_i[0] ? g_word[0].k_q[Bits] : g_word[1].k_q[Bits];

  // t is one bit wider than a digit, so that it can be rotated by one more.
  logic [Bits:0]   ror3, second, t;
  logic [Bits-1:0] spread, mixed;
  assign ror3   = window[3+:Bits+1];
  assign second = {second_above, g_word[1].k_q[Bits-1:0]};
  assign t      = KeyWords == 4 ? ror3 ^ second : ror3;
  assign spread = t[Bits-1:0] ^ t[Bits:1];
  assign mixed  = oldest_o ^ constant_i;
  assign fresh  = mixed ^ spread;

endmodule
