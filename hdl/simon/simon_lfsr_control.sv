// Control of the serial and iterated SIMON cores: load, then the rounds, of which the last two
// give the result. After Beaulieu et al. 2014, section 5.3; the handshake is ours.
//
// There is no round counter. The LFSR of the z sequence has 31 states, and with one flip-flop for
// odd and even rounds it tells 62 rounds apart. That flip-flop also turns the LFSR's sequence
// into z2, z3 and z4.
//
// The paper counts digits in binary, where we use Johnson counters. For SIMON 128/128 it expects
// an LFSR with an enable to be smaller; ours never has one.
module simon_lfsr_control #(
  parameter int WordBits   = 32,
  parameter int KeyWords   = 4,
  parameter int Digits     = 32,   // cycles per round
  parameter bit CountsLoad = 1'b0  // the key loads in the same cycles as the block, with no lead
) (
  input  logic clk_i,
  input  logic rst_i,
  input  logic data_valid_i,
  input  logic last_digit_i,
  output logic count_o,   // while low, the digit counter returns to 0
  output logic run_o,     // while low, the core loads, or waits to
  output logic odd_o,     // an odd round, or the second half of a counted load
  output logic output_o,  // one of the last two rounds
  output logic z_o        // holds in the first cycle of a round
);

  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);
  localparam int ZNumber = simon_pkg::z_number(WordBits, KeyWords);
  localparam bit EndsOdd = Rounds % 2 == 0;

  logic odd_q, output_q;
  logic pair_end, done, goes_on;

  // Rounds are paired from the last one backwards.
  assign pair_end = last_digit_i && odd_q == EndsOdd;
  assign done     = output_q && pair_end;
  assign goes_on  = run_o && !done && !rst_i;

  if (CountsLoad) begin : g_counted
    // Blocks can follow each other with no break in data_valid_i, so the load is timed: it lasts
    // as long as an even and an odd round.
    logic run_q, loaded;
    assign run_o   = run_q;
    assign count_o = (run_q || data_valid_i) && !rst_i;
    assign loaded  = !run_q && odd_q && last_digit_i && !rst_i;

    always_ff @(posedge clk_i) begin
      run_q <= loaded || goes_on;
      odd_q <= count_o && odd_q != last_digit_i && (EndsOdd || !done);
    end
  end else begin : g_framed
    // The next block's data waits for its key to lead, so data_valid_i falls when a load ends.
    // Nothing has to count until then.
    logic idle_q;
    assign run_o   = !(idle_q || data_valid_i);
    assign count_o = run_o;

    always_ff @(posedge clk_i) begin
      idle_q <= !(data_valid_i || goes_on);
      odd_q  <= run_o && odd_q != last_digit_i;
    end
  end

  logic lfsr_bit, mark, output_next;

  simon_lfsr #(.ZNumber(ZNumber), .CyclesPerRound(Digits), .MarkedRound(Rounds - 3)) u_lfsr (
    .clk_i,
    .run_i (run_o),
    .bit_o (lfsr_bit),
    .mark_o(mark)
  );

  assign z_o = lfsr_bit ^ (ZNumber >= 2 && odd_q);

  // With a 128-bit block the LFSR comes round, and the first mark is 62 rounds early.
  if (Rounds - 2 > 62) begin : g_two_laps
    logic lapped_q;
    always_ff @(posedge clk_i) lapped_q <= run_o && (lapped_q || pair_end && mark);
    assign output_next = pair_end && mark && lapped_q;
  end else begin : g_one_lap
    assign output_next = pair_end && mark;
  end

  always_ff @(posedge clk_i) output_q <= goes_on && (output_q || output_next);
  assign output_o = output_q;
  assign odd_o    = odd_q;

endmodule
