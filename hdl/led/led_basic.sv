// Basic LED-128 of ePrint 2012/600: one round per cycle. Encrypts only.
//
// A subkey goes in as the block loads, and after every fourth round: the key's two halves in turn.
// The key register rotates by 16 bits in every cycle. That exchanges its halves in four rounds, and
// saves the enable that a register would need to stand still.
module led_basic (
  input  logic         clk_i,
  input  logic         rst_i,
  input  logic         key_valid_i,
  output logic         key_ready_o,
  input  logic [127:0] key_i,
  input  logic         data_valid_i,
  output logic         data_ready_o,
  input  logic [63:0]  data_i,
  output logic         result_valid_o,
  output logic [63:0]  result_o
);

  // The count is the round's place among its four, and the LFSR of the round constants.

  logic       busy;
  logic [1:0] place;
  logic [5:0] constant;
  logic [7:0] next_count;

  assign next_count = {place + 1'b1, led_pkg::next_constant(constant)};

  basic_control #(.CountBits(8), .First({2'd0, 6'h01}), .Last({2'd3, 6'h04})) u_control (
    .busy_o(busy), .count_o({place, constant}), .next_count_i(next_count), .*
  );

  // The key

  logic [127:0] key_q, key_d, key_next;
  logic [63:0]  subkey;
  logic         adds_key;

  assign key_next = {key_q[111:0], key_q[127:112]};
  assign key_d    = busy ? key_next : key_i;
  assign adds_key = !busy || place == 2'd3;
  assign subkey   = adds_key ? key_d[127:64] : '0;

  // The round

  logic [63:0] state_q, state_d, constants, with_constants, substituted, shifted, mixed, unkeyed;

  for (genvar c = 0; c < 4; c++) begin : g_column
    logic [15:0] column, mixed_column;

    for (genvar r = 0; r < 4; r++) begin : g_row
      localparam int Cell = 60 - 16 * r - 4 * c;
      localparam int Source = 60 - 16 * r - 4 * ((c + r) % 4);  // ShiftRows takes it from here

      assign constants[Cell+:4] = led_pkg::cell_constant(2'(r), 2'(c), 8'd128, constant);
      assign shifted[Cell+:4]   = substituted[Source+:4];
      assign column[12-4*r+:4]  = shifted[Cell+:4];
      assign mixed[Cell+:4]     = mixed_column[12-4*r+:4];
    end

    assign mixed_column = led_pkg::mix_column(column);
  end

  assign with_constants = state_q ^ constants;
  assign substituted    = present_pkg::sbox_layer(with_constants);
  assign unkeyed        = busy ? mixed : data_i;
  assign state_d        = unkeyed ^ subkey;
  assign result_o       = state_q;

  always_ff @(posedge clk_i) begin
    state_q <= state_d;
    key_q   <= key_d;
  end

`ifdef TEACH
  // The rounds table gives each subkey a row of its own, so four rounds take five rows.
  logic [7:0] teach_row;
  assign teach_row = 8'd1 + u_control.teach_round + (u_control.teach_round >> 2);

  for (genvar subkeys = 0; subkeys < 2; subkeys++) begin : g_teach
    localparam bit OfRound = subkeys == 0;

    round_probe #(.BlockBits(64), .KeyBits(64)) u_round_probe (
      .busy_i  (OfRound ? busy : busy && adds_key || u_control.start),
      .done_i  (1'b1),
      .block_i (u_control.teach_block),
      .round_i (OfRound ? teach_row : busy ? teach_row + 8'd1 : 8'd0),
      .before_i(OfRound ? state_q : unkeyed),
      .after_i (OfRound ? mixed : state_d),
      .key_i   (OfRound ? 64'd0 : subkey)
    );
  end

  key_probe #(.ConstantBits(6)) u_key_probe (
    .busy_i(busy), .done_i(1'b1), .step_i(teach_row), .constant_i(constant)
  );
`endif

endmodule
