// Gathers the bytes of aes_axis into whole states, for the viewer. Never synthesised.
module aes_axis_teach (
  input logic         clk_i,
  input logic         rst_i,
  input logic         advance_i,
  input logic [3:0]   round_i,        // 0 while the first key is added
  input logic [127:0] read_bank_i,
  input logic         reads_i,
  input logic [3:0]   byte_i,
  input logic [3:0]   read_place_i,
  input logic [7:0]   substituted_i,
  input logic         writes_i,
  input logic [3:0]   write_place_i,
  input logic [23:0]  added_i,        // at AddRoundKey: the sum, the key's byte, the state's byte
  input logic         expands_i,
  input logic [7:0]   rcon_i
);

  /* verilator lint_off UNUSEDSIGNAL */

  // The S-box's bytes where they came from, and where ShiftRows puts them.
  logic [127:0] teach_substituted, teach_shifted;

  axis_teach_collector u_substituted (
    .clk_i, .passing_i(reads_i), .place_i(read_place_i), .piece_i(substituted_i),
    .whole_o(teach_substituted)
  );

  axis_teach_collector u_shifted (
    .clk_i, .passing_i(reads_i), .place_i(byte_i), .piece_i(substituted_i), .whole_o(teach_shifted)
  );

  for (genvar c = 0; c < 4; c++) begin : g_column
    logic [31:0] teach_word;
    assign teach_word = read_bank_i[96-32*c+:32];
  end

  /* verilator lint_on UNUSEDSIGNAL */

  for (genvar term = 0; term < 3; term++) begin : g_added
    logic [127:0] teach_whole;

    axis_teach_collector u_collector (
      .clk_i, .passing_i(writes_i), .place_i(write_place_i), .piece_i(added_i[8*term+:8]),
      .whole_o(teach_whole)
    );
  end

  logic [7:0] teach_block;
  logic       teach_done;

  assign teach_done = advance_i && writes_i && write_place_i == 4'd15;

  teach_counter u_teach_block (
    .clk_i, .rst_i, .event_i(teach_done && round_i == 4'd10), .count_o(teach_block)
  );

  // The first key is added byte by byte as the block loads. It is reported with the last byte.
  round_probe #(.BlockBits(128), .KeyBits(128)) u_round_probe (
    .busy_i  (round_i != '0 || teach_done),
    .done_i  (teach_done),
    .block_i (teach_block),
    .round_i (8'(round_i)),
    .before_i(round_i == '0 ? g_added[0].teach_whole : read_bank_i),
    .after_i (g_added[2].teach_whole),
    .key_i   (g_added[1].teach_whole)
  );

  key_probe #(.ConstantBits(8)) u_key_probe (
    .busy_i(expands_i), .done_i(byte_i == 4'd3), .step_i(8'(round_i)), .constant_i(rcon_i)
  );

endmodule
