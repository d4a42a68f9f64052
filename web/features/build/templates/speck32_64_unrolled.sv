// SPECK 32/64 with no clock: all 22 rounds stand one behind the other.
module speck32_64_unrolled (
    input  logic [63:0] key,
    input  logic [31:0] plaintext,
    output logic [31:0] ciphertext
);
  localparam int ROUNDS = 22;

  for (genvar i = 0; i < ROUNDS; i++) begin : g_round
    logic [15:0] x, y, k, l0, l1, l2;
    logic [15:0] x_next, y_next, k_next, l_next;

    if (i == 0) begin : g_first
      assign {x, y} = plaintext;
      assign {l2, l1, l0, k} = key;
    end else begin : g_later
      assign {x, y} = {g_round[i-1].x_next, g_round[i-1].y_next};
      assign {l2, l1, l0} = {g_round[i-1].l_next, g_round[i-1].l2, g_round[i-1].l1};
      assign k = g_round[i-1].k_next;
    end

    speck_round u_round (.x, .y, .k, .x_next, .y_next);
    // The key schedule is the same round, with the round's number as its key.
    speck_round u_key_step (.x(l0), .y(k), .k(16'(i)), .x_next(l_next), .y_next(k_next));
  end

  assign ciphertext = {g_round[ROUNDS-1].x_next, g_round[ROUNDS-1].y_next};
endmodule

module speck_round (
    input  logic [15:0] x,
    input  logic [15:0] y,
    input  logic [15:0] k,
    output logic [15:0] x_next,
    output logic [15:0] y_next
);
  logic [15:0] x_rot, y_rot, sum;
  assign x_rot  = {x[6:0], x[15:7]};
  assign y_rot  = {y[13:0], y[15:14]};
  assign sum    = x_rot + y;
  assign x_next = sum ^ k;
  assign y_next = y_rot ^ x_next;
endmodule
