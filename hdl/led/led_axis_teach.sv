// Gathers the columns of led_axis into whole states, for the viewer. Never synthesised.
module led_axis_teach (
  input logic        clk_i,
  input logic        busy_i,
  input logic [7:0]  block_i,
  input logic [5:0]  round_i,     // from 1; 0 while the first subkey is added
  input logic [5:0]  rc_i,
  input logic        shifts_i,
  input logic        adds_key_i,
  input logic [1:0]  column_i,
  input logic [63:0] state_i,
  input logic [63:0] subkey_i,
  input logic [79:0] layers_i     // the column at five points of its way, the first on the right
);

  for (genvar layer = 0; layer < 5; layer++) begin : g_layer
    /* verilator lint_off UNUSEDSIGNAL */
    logic [63:0] teach_columns;
    /* verilator lint_on UNUSEDSIGNAL */

    axis_teach_collector #(.Pieces(4), .Bits(16)) u_collector (
      .clk_i,
      .passing_i(!shifts_i),
      .place_i  (column_i),
      .piece_i  (layers_i[16*layer+:16]),
      .whole_o  (teach_columns)
    );
  end

  function automatic logic [63:0] by_rows(input logic [63:0] columns);
    for (int i = 0; i < 16; i++) by_rows[4*i+:4] = columns[16*(i%4)+4*(i/4)+:4];
  endfunction

  logic [63:0] teach_before, teach_held, teach_unkeyed;
  assign teach_before  = shifts_i ? state_i : teach_held;
  assign teach_unkeyed = by_rows(g_layer[3].teach_columns);
  always_ff @(posedge clk_i) teach_held <= teach_before;

  // ShiftRows goes first, so the states after AddConstants and SubCells are the specification's
  // with their rows already turned.
  // Subkeys count as steps too: one comes first, and one after every four rounds.
  logic [7:0] teach_subkey_step, teach_round_step;
  assign teach_subkey_step = 8'(round_i) + 8'(round_i[5:2]);
  assign teach_round_step  = teach_subkey_step - 8'(round_i[1:0] == 2'd0);

  // The round, and then the key addition, which shares its cycles.
  for (genvar key = 0; key < 2; key++) begin : g_step
    round_probe #(.BlockBits(64), .KeyBits(64)) u_round_probe (
      .busy_i  (busy_i && (key == 1 ? adds_key_i : round_i != '0)),
      .done_i  (column_i == 2'd3),
      .block_i,
      .round_i (key == 1 ? teach_subkey_step : teach_round_step),
      .before_i(key == 1 ? teach_unkeyed : teach_before),
      .after_i (key == 1 ? by_rows(g_layer[4].teach_columns) : teach_unkeyed),
      .key_i   (key == 1 ? subkey_i : 64'd0)
    );
  end

  key_probe #(.ConstantBits(6)) u_key_probe (
    .busy_i, .done_i(shifts_i), .step_i(teach_round_step), .constant_i(rc_i)
  );

endmodule
