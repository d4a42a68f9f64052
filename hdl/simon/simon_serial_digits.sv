// Counts the digits of a word in a serial core, and sets its tap muxes.
module simon_serial_digits #(
  parameter int Digits   = 32,
  parameter int Bits     = 1,
  parameter bit FastStop = 1'b0  // must be set if count_i can be low for just one cycle
) (
  input  logic       clk_i,
  input  logic       count_i,      // while low, the count returns to digit 0
  output logic [7:0] data_wrap_o,  // bit 8 - d: d bits below this digit is outside the word
  output logic [3:0] key_wrap_o    // bit d - 1: d bits above this digit is outside the word
);

  // Two short rings take fewer flip-flops than a long one. The coarse one counts laps of the fine.
  localparam int Fine = Digits <= 8 ? Digits : Digits == 16 ? 4 : Digits < 32 ? 6 : 8;
  localparam int Coarse = Digits / Fine;

  logic [Fine-1:0]   fine;
  logic [Coarse-1:0] coarse;

  simon_serial_ring #(.States(Fine), .FastStop(FastStop)) u_fine (
    .clk_i, .count_i, .step_i(1'b1), .reached_o(fine)
  );

  if (Coarse > 1) begin : g_two_rings
    simon_serial_ring #(.States(Coarse), .FastStop(FastStop)) u_coarse (
      .clk_i, .count_i, .step_i(fine[Fine-1]), .reached_o(coarse)
    );
  end else begin : g_one_ring
    assign coarse = 1'b1;
  end

  // Like m_k in the paper's figures, each select tells whether the count has reached some digit.
  // The eight data taps come first, and then the four key taps.
  for (genvar tap = 0; tap < 12; tap++) begin : g_tap
    localparam int Digit = tap < 8 ? (7 - tap) / Bits + 1 : Digits - 1 - (tap - 8) / Bits;
    localparam int Lap = Digit / Fine;
    logic reached;
    assign reached = coarse[Lap] && fine[Digit%Fine] || 1'(coarse >> Lap + 1);

    if (tap < 8) begin : g_data
      assign data_wrap_o[tap] = !reached;
    end else begin : g_key
      assign key_wrap_o[tap-8] = reached;
    end
  end

endmodule
