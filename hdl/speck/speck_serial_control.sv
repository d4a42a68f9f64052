// Control of serial SPECK: one count of digits, halves and rounds. After Beaulieu et al. 2014,
// section 6.4; the handshake is ours.
//
// Between blocks the registers shift in whatever the ports carry. The count starts with the
// first digit of data, so the two words of a block load in the time of one round.
module speck_serial_control #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4,
  parameter int Bits     = 1
) (
  input  logic            clk_i,
  input  logic            rst_i,
  input  logic            data_valid_i,
  output logic            run_o,         // while low, the core loads, or waits to
  output logic            add_o,         // the first half of a round
  output logic            half_ends_o,
  output logic [4:0]      hold_o,        // which of the five held bits stand still
  output logic [Bits-1:0] constant_o,    // this cycle's digit of the round number
  output logic            last_round_o
);

  localparam int Rounds = speck_pkg::rounds(WordBits, KeyWords);
  localparam int Digits = WordBits / Bits;
  localparam int RoundBits = $clog2(Rounds);
  localparam int DigitBits = $clog2(Digits);
  localparam logic [RoundBits-1:0] LastRound = RoundBits'(Rounds - 1);
  localparam logic [DigitBits-1:0] LastDigit = DigitBits'(Digits - 1);

  logic                 run_q, half_q;
  logic [RoundBits-1:0] round_q;
  logic [DigitBits-1:0] digit_q;
  logic                 rest, round_ends;

  // A count that rises from 0 first has all the ones of a number when it reaches that number.
  assign half_ends_o  = (digit_q & LastDigit) == LastDigit;
  assign last_round_o = run_q && (round_q & LastRound) == LastRound;
  assign round_ends   = half_ends_o && half_q;
  assign rest         = rst_i || !(run_q || data_valid_i);
  assign run_o        = run_q;

  // This is also high before y starts to load. That is harmless: nothing in x matters yet.
  assign add_o = !half_q;

  always_ff @(posedge clk_i) begin
    digit_q <= rest || half_ends_o ? '0 : digit_q + 1'b1;
    half_q  <= !rest && half_q != half_ends_o;
    run_q   <= !rst_i && (round_ends ? !last_round_o : run_q);
    round_q <= run_q ? round_q + RoundBits'(round_ends) : '0;
  end

  // Held bits i, i + Bits and so on queue in one lane. The lane starts to shift when the half has
  // just as many cycles left as it holds bits.
  for (genvar i = 0; i < 5; i++) begin : g_hold
    localparam int Queued = (4 - i % Bits) / Bits + 1;
    assign hold_o[i] = add_o && digit_q < DigitBits'(Digits - Queued);
  end

  // No round uses the key that the last round makes, so its number need not fit.
  localparam int ConstantBits = $clog2(Rounds - 1);
  localparam int ConstantDigits = (ConstantBits + Bits - 1) / Bits;

  logic [31:0] number;
  assign number = 32'(round_q[ConstantBits-1:0]);

  always_comb begin
    constant_o = '0;
    for (int i = 0; i < ConstantDigits; i++) begin
      if (digit_q == DigitBits'(i)) constant_o = Bits'(number >> i * Bits);
    end
  end

endmodule
