// Write your core here, or paste one over this text. Its ports may have any names.
module my_core (
    input  logic         clk,
    input  logic         rst,
    input  logic         start,
    input  logic [127:0] key,
    input  logic [63:0]  plaintext,
    output logic [63:0]  ciphertext,
    output logic         done
);
  // So far it only hands the plaintext back.
  always_ff @(posedge clk) begin
    if (rst) begin
      done <= 1'b0;
    end else begin
      done <= start;
      if (start) ciphertext <= plaintext;
    end
  end
endmodule
