// SIMON 48/96 with a stage for each round. It takes a block, with its own key, in every cycle.
// A block that enters with valid_in leaves 36 cycles later with valid_out.
module simon48_96_pipeline (
    input  logic        clk,
    input  logic        rst,
    input  logic        valid_in,
    input  logic [95:0] key,
    input  logic [47:0] plaintext,
    output logic [47:0] ciphertext,
    output logic        valid_out
);
  localparam int ROUNDS = 36;
  // The start of the sequence z1, with its first bit on the left.
  localparam logic [35:0] Z = 36'b100011101111100100110000101101010001;

  for (genvar i = 0; i < ROUNDS; i++) begin : g_stage
    logic [47:0] block_in, block;
    logic [95:0] keys_in, keys;

    if (i == 0) begin : g_first
      assign {block_in, keys_in} = {plaintext, key};
    end else begin : g_later
      assign {block_in, keys_in} = {g_stage[i-1].block, g_stage[i-1].keys};
    end

    simon_stage u_stage (.clk, .z(Z[35-i]), .block_in, .keys_in, .block, .keys);
  end

  // A bit travels beside each block, to say that its stage is in use.
  logic [ROUNDS-1:0] valid;
  always_ff @(posedge clk) begin
    if (rst) valid <= '0;
    else valid <= {valid[ROUNDS-2:0], valid_in};
  end

  assign ciphertext = g_stage[ROUNDS-1].block;
  assign valid_out  = valid[ROUNDS-1];
endmodule

// One round and one step of the key schedule, with the registers behind them.
module simon_stage (
    input  logic        clk,
    input  logic        z,
    input  logic [47:0] block_in,
    input  logic [95:0] keys_in,
    output logic [47:0] block,
    output logic [95:0] keys
);
  logic [23:0] x, y, k0, k1, k2, k3;
  assign {x, y} = block_in;
  assign {k3, k2, k1, k0} = keys_in;

  logic [23:0] rot_a, rot_b, rot_c, f, x_next;
  assign rot_a  = {x[22:0], x[23]};
  assign rot_b  = {x[15:0], x[23:16]};
  assign rot_c  = {x[21:0], x[23:22]};
  assign f      = (rot_a & rot_b) ^ rot_c;
  assign x_next = y ^ f ^ k0;

  logic [23:0] mixed, spread, k_next;
  assign mixed  = {k3[2:0], k3[23:3]} ^ k1;
  assign spread = mixed ^ {mixed[0], mixed[23:1]};
  assign k_next = ~k0 ^ spread ^ {23'b0, z} ^ 24'd3;

  always_ff @(posedge clk) begin
    block <= {x_next, x};
    keys  <= {k_next, k3, k2, k1};
  end
endmodule
