// LED-80 of ePrint 2012/600, one column of 16 bits per cycle, behind AXI-Stream ports. Encrypts
// only. After Diehl et al. 2017, which gives the widths and the cycles; the rest is our reading.
//
// Four cycles add the first subkey. Each round then takes five: one for ShiftRows, and one for each
// column, which leaves on the left, passes the other layers, and comes back in on the right.
// ShiftRows can go first because the layers before it treat each cell alone.
module led_axis (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        key_valid_i,
  output logic        key_ready_o,
  input  logic [15:0] key_i,
  input  logic        data_valid_i,
  output logic        data_ready_o,
  input  logic [15:0] data_i,
  output logic        result_valid_o,
  input  logic        result_ready_i,
  output logic [15:0] result_o
);

  localparam int Rounds = 48;
  localparam int KeyBits = 80;

  logic [63:0]        new_block, finished;
  logic [KeyBits-1:0] new_key, key_q;
  logic               running, advance, ending;

  axis_shell #(.Width(16), .BlockBits(64), .KeyBits(KeyBits)) u_shell (
    .new_key_o  (new_key),
    .new_block_o(new_block),
    .running_o  (running),
    .advance_o  (advance),
    .ending_i   (ending),
    .finished_i (finished),
    .*
  );

  // Control

  typedef enum logic [1:0] {Whiten, Shift, Mix} phase_e;

  phase_e     phase_q;
  logic [1:0] column_q;
  logic [5:0] round_q, rc_q;  // round 0 is the first subkey
  logic       adds_key;

  assign adds_key = phase_q != Shift && round_q[1:0] == 2'd0;
  assign ending   = round_q == 6'(Rounds) && column_q == 2'd2;

  always_ff @(posedge clk_i) begin
    if (advance) begin
      if (!running) begin
        phase_q  <= Whiten;
        column_q <= '0;
        round_q  <= '0;
        rc_q     <= '0;
      end else if (phase_q == Shift) begin
        phase_q <= Mix;
      end else begin
        column_q <= column_q + 1'b1;
        if (column_q == 2'd3) begin
          phase_q <= Shift;
          round_q <= round_q + 1'b1;
          rc_q    <= led_pkg::next_constant(rc_q);
        end
      end
    end
  end

  // The state, and the layers that work on each cell of its left column

  logic [15:0] column, constants, with_constants, substituted, mixed, unkeyed, key_column, keyed;

  for (genvar r = 0; r < 4; r++) begin : g_row
    localparam int Cell = 12 - 4 * r;  // where this row's cell is in a column

    logic [15:0] row_q, turned, stepped, subkey_row;

    assign turned  = row_q << 4 * r | row_q >> 16 - 4 * r;
    assign stepped = {row_q[11:0], keyed[Cell+:4]};

    always_ff @(posedge clk_i) begin
      if (advance) row_q <= !running ? new_block[4*Cell+:16] : phase_q == Shift ? turned : stepped;
    end

    assign finished[4*Cell+:16] = stepped;
    assign column[Cell+:4]      = row_q[15:12];

    // Before ShiftRows this cell stood r columns further right, and that decides its constant.
    assign constants[Cell+:4] = led_pkg::cell_constant(2'(r), column_q + 2'(r), 8'(KeyBits), rc_q);
    assign substituted[Cell+:4] = present_pkg::sbox(with_constants[Cell+:4]);

    assign subkey_row          = key_q[KeyBits-1-16*r-:16];
    assign key_column[Cell+:4] = subkey_row[{~column_q, 2'b00}+:4];
  end

  assign with_constants = column ^ constants;
  assign mixed          = led_pkg::mix_column(substituted);
  assign unkeyed        = phase_q == Whiten ? column : mixed;
  assign keyed          = adds_key ? unkeyed ^ key_column : unkeyed;

  // The subkey is the left 16 nibbles. The next one reads on from there, round the end of the key.

  logic [KeyBits-1:0] key_next;
  logic               key_turns;

  assign key_next  = {key_q[KeyBits-65:0], key_q[KeyBits-1-:64]};
  assign key_turns = adds_key && column_q == 2'd3;

  always_ff @(posedge clk_i) begin
    if (running ? key_turns : advance) key_q <= running ? key_next : new_key;
  end

`ifdef TEACH
  led_axis_teach u_teach (
    .clk_i,
    .busy_i    (u_shell.teach_busy),
    .block_i   (u_shell.teach_block),
    .round_i   (round_q),
    .rc_i      (rc_q),
    .shifts_i  (phase_q == Shift),
    .adds_key_i(adds_key),
    .column_i  (column_q),
    .state_i   ({g_row[0].row_q, g_row[1].row_q, g_row[2].row_q, g_row[3].row_q}),
    .subkey_i  (key_q[KeyBits-1-:64]),
    .layers_i  ({keyed, unkeyed, substituted, with_constants, column})
  );
`endif

endmodule
